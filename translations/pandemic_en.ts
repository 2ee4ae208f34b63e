<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>pandemic</name>
    <message numerus="yes">
        <source>%n (city is|cities are) about to be infected. Play an event first?</source>
        <translation>
            <numerusform>%n city is about to be infected. Play an event first?</numerusform>
            <numerusform>%n cities are about to be infected. Play an event first?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n (city is|cities are) infected each turn</source>
        <translation>
            <numerusform>%n city is infected each turn</numerusform>
            <numerusform>%n cities are infected each turn</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) not yet seen</source>
        <translation>
            <numerusform>%n card not yet seen</numerusform>
            <numerusform>%n cards not yet seen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cube(s)</source>
        <translation>
            <numerusform>%n cube</numerusform>
            <numerusform>%n cubes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cube(s) there</source>
        <translation>
            <numerusform>%n cube there</numerusform>
            <numerusform>%n cubes there</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cure(s) short. {seat} held the cards for {colour}.</source>
        <translation>
            <numerusform>%n cure short. {seat} held the cards for {colour}.</numerusform>
            <numerusform>%n cures short. {seat} held the cards for {colour}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cure(s) short. {seat} held {count} of {needed} {colour} cards.</source>
        <translation>
            <numerusform>%n cure short. {seat} held {count} of {needed} {colour} cards.</numerusform>
            <numerusform>%n cures short. {seat} held {count} of {needed} {colour} cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n infection card(s) went back on top</source>
        <translation>
            <numerusform>%n infection card went back on top</numerusform>
            <numerusform>%n infection cards went back on top</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of the {count} in the deck, on turn(s) {turns}</source>
        <translation>
            <numerusform>%n of the {count} in the deck, on turn {turns}</numerusform>
            <numerusform>%n of the {count} in the deck, on turns {turns}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n outbreak(s)</source>
        <translation>
            <numerusform>%n outbreak</numerusform>
            <numerusform>%n outbreaks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n outbreak(s): {cities}</source>
        <translation>
            <numerusform>%n outbreak: {cities}</numerusform>
            <numerusform>%n outbreaks: {cities}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player card(s) not entered will count as discarded unseen. Enter them for the best advice.</source>
        <translation>
            <numerusform>%n player card that is gone has not been entered, so the engine will guess it. Enter it for the best advice.</numerusform>
            <numerusform>%n player cards that are gone have not been entered, so the engine will guess them. Enter them for the best advice.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n research station(s) left</source>
        <translation>
            <numerusform>%n research station left</numerusform>
            <numerusform>%n research stations left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n turn</numerusform>
            <numerusform>%n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n {colour} cube(s)</source>
        <translation>
            <numerusform>%n {colour} cube</numerusform>
            <numerusform>%n {colour} cubes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n {colour} cube(s) left</source>
        <translation>
            <numerusform>%n {colour} cube left</numerusform>
            <numerusform>%n {colour} cubes left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A cure takes %n card(s) of an uncured colour, at a research station.</source>
        <translation>
            <numerusform>A cure takes %n card of an uncured colour, at a research station.</numerusform>
            <numerusform>A cure takes %n cards of an uncured colour, at a research station.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After an epidemic, first treat three-cube cities whose cards went back on top. {city} had %n outbreak(s).</source>
        <translation>
            <numerusform>After an epidemic, first treat three-cube cities whose cards went back on top. {city} had %n outbreak.</numerusform>
            <numerusform>After an epidemic, first treat three-cube cities whose cards went back on top. {city} had %n outbreaks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Agree who collects each colour, and meet in a card&apos;s city to pass it. The team shared %n card(s).</source>
        <translation>
            <numerusform>Agree who collects each colour, and meet in a card&apos;s city to pass it. The team shared %n card.</numerusform>
            <numerusform>Agree who collects each colour, and meet in a card&apos;s city to pass it. The team shared %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At a station with %n {colour} card(s), drag one of them here.</source>
        <translation>
            <numerusform>At a station with %n {colour} card, drag one of them here.</numerusform>
            <numerusform>At a station with %n {colour} cards, drag one of them here.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Careful: we can bear only %n more outbreak(s).</source>
        <translation>
            <numerusform>Careful: we can bear only %n more outbreak.</numerusform>
            <numerusform>Careful: we can bear only %n more outbreaks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Choose %n more {colour} card(s) to spend on the cure.</source>
        <translation>
            <numerusform>Choose %n more {colour} card to spend on the cure.</numerusform>
            <numerusform>Choose %n more {colour} cards to spend on the cure.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Click %n more {colour} card(s) to spend on the cure.</source>
        <translation>
            <numerusform>Click %n more {colour} card to spend on the cure.</numerusform>
            <numerusform>Click %n more {colour} cards to spend on the cure.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cure the {colour} disease with %n card(s)</source>
        <translation>
            <numerusform>Cure the {colour} disease with %n card</numerusform>
            <numerusform>Cure the {colour} disease with %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drive via {via} · %n action(s)</source>
        <translation>
            <numerusform>Drive via {via} · %n action</numerusform>
            <numerusform>Drive via {via} · %n actions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drive · %n action(s)</source>
        <translation>
            <numerusform>Drive · %n action</numerusform>
            <numerusform>Drive · %n actions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>End the turn with %n action(s) unused</source>
        <translation>
            <numerusform>End the turn with %n action unused</numerusform>
            <numerusform>End the turn with %n actions unused</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>End the turn with %n action(s) unused?</source>
        <translation>
            <numerusform>End the turn with %n action unused?</numerusform>
            <numerusform>End the turn with %n actions unused?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Enough for %n more draw(s). You lose if two cards cannot be drawn.</source>
        <translation>
            <numerusform>Enough for %n more draw. You lose if two cards cannot be drawn.</numerusform>
            <numerusform>Enough for %n more draws. You lose if two cards cannot be drawn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fly via {via} · %n action(s) · spends {cards}</source>
        <translation>
            <numerusform>Fly via {via} · %n action · spends {cards}</numerusform>
            <numerusform>Fly via {via} · %n actions · spends {cards}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fly · %n action(s) · spends {cards}</source>
        <translation>
            <numerusform>Fly · %n action · spends {cards}</numerusform>
            <numerusform>Fly · %n actions · spends {cards}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>I would play {card} now, before the next %n infection(s).</source>
        <translation>
            <numerusform>I would play {card} now, before the next %n infection.</numerusform>
            <numerusform>I would play {card} now, before the next %n infections.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In {city}, {player} can treat %n cube(s).</source>
        <translation>
            <numerusform>In {city}, {player} can treat %n cube.</numerusform>
            <numerusform>In {city}, {player} can treat %n cubes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It ends %n drive(s) from {city}, where a {colour} card can change hands.</source>
        <translation>
            <numerusform>It ends %n drive from {city}, where a {colour} card can change hands.</numerusform>
            <numerusform>It ends %n drives from {city}, where a {colour} card can change hands.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It flies the {role} to {city} for free, %n drive(s) away.</source>
        <translation>
            <numerusform>It flies the {role} to {city} for free, %n drive away.</numerusform>
            <numerusform>It flies the {role} to {city} for free, %n drives away.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It gives up the station in {city}, with another %n drive(s) away.</source>
        <translation>
            <numerusform>It gives up the station in {city}, with another %n drive away.</numerusform>
            <numerusform>It gives up the station in {city}, with another %n drives away.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It gives up {card}, and keeps %n {colour} card(s) for the cure.</source>
        <translation>
            <numerusform>It gives up {card}, and keeps %n {colour} card for the cure.</numerusform>
            <numerusform>It gives up {card}, and keeps %n {colour} cards for the cure.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It holds back {city}, with {cubes}, for %n step(s) of infections.</source>
        <translation>
            <numerusform>It holds back {city}, with {cubes}, for %n step of infections.</numerusform>
            <numerusform>It holds back {city}, with {cubes}, for %n steps of infections.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It keeps the station in {city}, %n drive(s) from the nearest other.</source>
        <translation>
            <numerusform>It keeps the station in {city}, %n drive from the nearest other.</numerusform>
            <numerusform>It keeps the station in {city}, %n drives from the nearest other.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It keeps the {role}&apos;s %n {colour} card(s) for the cure.</source>
        <translation>
            <numerusform>It keeps the {role}&apos;s %n {colour} card for the cure.</numerusform>
            <numerusform>It keeps the {role}&apos;s %n {colour} cards for the cure.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It leaves only %n cube(s) to go to eradicate {colour}.</source>
        <translation>
            <numerusform>It leaves only %n cube to go to eradicate {colour}.</numerusform>
            <numerusform>It leaves only %n cubes to go to eradicate {colour}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It leaves the {role} %n drive(s) from a station, ready to cure {colour}.</source>
        <translation>
            <numerusform>It leaves the {role} %n drive from a station, ready to cure {colour}.</numerusform>
            <numerusform>It leaves the {role} %n drives from a station, ready to cure {colour}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It leaves the {role} %n drive(s) from {city}&apos;s {cubes}.</source>
        <translation>
            <numerusform>It leaves the {role} %n drive from {city}&apos;s {cubes}.</numerusform>
            <numerusform>It leaves the {role} %n drives from {city}&apos;s {cubes}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It leaves the {role} in {city}, next to %n (city|cities).</source>
        <translation>
            <numerusform>It leaves the {role} in {city}, next to %n city.</numerusform>
            <numerusform>It leaves the {role} in {city}, next to %n cities.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It leaves the {role} in {city}, with %n cube(s) to treat.</source>
        <translation>
            <numerusform>It leaves the {role} in {city}, with %n cube to treat.</numerusform>
            <numerusform>It leaves the {role} in {city}, with %n cubes to treat.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It puts a station in {city}, %n drive(s) from the nearest other.</source>
        <translation>
            <numerusform>It puts a station in {city}, %n drive from the nearest other.</numerusform>
            <numerusform>It puts a station in {city}, %n drives from the nearest other.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It returns %n {colour} cube(s) to a supply that is down to {left}.</source>
        <translation>
            <numerusform>It returns %n {colour} cube to a supply that is down to {left}.</numerusform>
            <numerusform>It returns %n {colour} cubes to a supply that is down to {left}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n cube(s) off the board in all.</source>
        <translation>
            <numerusform>It takes %n cube off the board in all.</numerusform>
            <numerusform>It takes %n cubes off the board in all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n cube(s) off {city}, which is safe only while guarded.</source>
        <translation>
            <numerusform>It takes %n cube off {city}, which is safe only while guarded.</numerusform>
            <numerusform>It takes %n cubes off {city}, which is safe only while guarded.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n cube(s) off {city}, which is {percent} likely to be infected next.</source>
        <translation>
            <numerusform>It takes %n cube off {city}, which is {percent} likely to be infected next.</numerusform>
            <numerusform>It takes %n cubes off {city}, which is {percent} likely to be infected next.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n {colour} cube(s) off {city}.</source>
        <translation>
            <numerusform>It takes %n {colour} cube off {city}.</numerusform>
            <numerusform>It takes %n {colour} cubes off {city}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Join a team-mate · %n action(s)</source>
        <translation>
            <numerusform>Join a team-mate · %n action</numerusform>
            <numerusform>Join a team-mate · %n actions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Layer {number}: %n card(s) not yet seen</source>
        <translation>
            <numerusform>Layer {number}: %n card not yet seen</numerusform>
            <numerusform>Layer {number}: %n cards not yet seen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leave %n action(s)</source>
        <translation>
            <numerusform>Leave %n action</numerusform>
            <numerusform>Leave %n actions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leave %n card(s) in the player deck</source>
        <translation>
            <numerusform>Leave %n card in the player deck</numerusform>
            <numerusform>Leave %n cards in the player deck</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leave %n {colour} cube(s) in {city}</source>
        <translation>
            <numerusform>Leave %n {colour} cube in {city}</numerusform>
            <numerusform>Leave %n {colour} cubes in {city}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leave the epidemics out, and deal %n player card(s) each.</source>
        <translation>
            <numerusform>Leave the epidemics out, and deal %n player card each.</numerusform>
            <numerusform>Leave the epidemics out, and deal %n player cards each.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left %n action(s) unused</source>
        <translation>
            <numerusform>Left %n action unused</numerusform>
            <numerusform>Left %n actions unused</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No epidemic can then bring back the card of {city}, which has %n cube(s).</source>
        <translation>
            <numerusform>No epidemic can then bring back the card of {city}, which has %n cube.</numerusform>
            <numerusform>No epidemic can then bring back the card of {city}, which has %n cubes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only then discard down to %n card(s).</source>
        <translation>
            <numerusform>Only then discard down to %n card.</numerusform>
            <numerusform>Only then discard down to %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pay with colours that are already cured. You let %n {colour} card(s) go, and that cure was never found.</source>
        <translation>
            <numerusform>Pay with colours that are already cured. You let %n {colour} card go, and that cure was never found.</numerusform>
            <numerusform>Pay with colours that are already cured. You let %n {colour} cards go, and that cure was never found.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Setting up: tap %n more infection card(s).</source>
        <translation>
            <numerusform>Setting up: tap %n more infection card.</numerusform>
            <numerusform>Setting up: tap %n more infection cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shuttle · %n action(s)</source>
        <translation>
            <numerusform>Shuttle · %n action</numerusform>
            <numerusform>Shuttle · %n actions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take up to %n action(s). Events are free, and anyone may play one.</source>
        <translation>
            <numerusform>Take up to %n action. Events are free, and anyone may play one.</numerusform>
            <numerusform>Take up to %n actions. Events are free, and anyone may play one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That puts {player} %n drive(s) from the cubes in {city}.</source>
        <translation>
            <numerusform>That puts {player} %n drive from the cubes in {city}.</numerusform>
            <numerusform>That puts {player} %n drives from the cubes in {city}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then it places the %n infection card(s) of the set-up that you tapped.</source>
        <translation>
            <numerusform>Then it places the %n infection card of the set-up that you tapped.</numerusform>
            <numerusform>Then it places the %n infection cards of the set-up that you tapped.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turn up %n infection card(s), one at a time.</source>
        <translation>
            <numerusform>Turn up %n infection card, one at a time.</numerusform>
            <numerusform>Turn up %n infection cards, one at a time.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turn {number}, after %n epidemic(s)</source>
        <translation>
            <numerusform>Turn {number}, after %n epidemic</numerusform>
            <numerusform>Turn {number}, after %n epidemics</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turn {number}, {seat}: tap %n infection card(s).</source>
        <translation>
            <numerusform>Turn {number}, {seat}: tap %n infection card.</numerusform>
            <numerusform>Turn {number}, {seat}: tap %n infection cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Watch the supply, and go to a colour&apos;s cities when it gets low. You treated %n {colour} cube(s).</source>
        <translation>
            <numerusform>Watch the supply, and go to a colour&apos;s cities when it gets low. You treated %n {colour} cube.</numerusform>
            <numerusform>Watch the supply, and go to a colour&apos;s cities when it gets low. You treated %n {colour} cubes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{city}: %n cube(s)</source>
        <translation>
            <numerusform>{city}: %n cube</numerusform>
            <numerusform>{city}: %n cubes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {role} cleared %n {colour} cube(s) from {city}</source>
        <translation>
            <numerusform>The {role} cleared %n {colour} cube from {city}</numerusform>
            <numerusform>The {role} cleared %n {colour} cubes from {city}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All right. {city} is %n move(s) away by road.</source>
        <translation>
            <numerusform>All right. {city} is %n move away by road.</numerusform>
            <numerusform>All right. {city} is %n moves away by road.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This hand needs %n more {colour} card(s).</source>
        <translation>
            <numerusform>This hand needs %n more {colour} card.</numerusform>
            <numerusform>This hand needs %n more {colour} cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Top layer: %n card(s)</source>
        <translation>
            <numerusform>Top layer: %n card</numerusform>
            <numerusform>Top layer: %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Travel via {via} · %n action(s)</source>
        <translation>
            <numerusform>Travel via {via} · %n action</numerusform>
            <numerusform>Travel via {via} · %n actions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Treat %n {colour} cube(s) in {city}</source>
        <translation>
            <numerusform>Treat %n {colour} cube in {city}</numerusform>
            <numerusform>Treat %n {colour} cubes in {city}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Treated %n cube(s) in {cities}</source>
        <translation>
            <numerusform>Treated %n cube in {cities}</numerusform>
            <numerusform>Treated %n cubes in {cities}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Treated %n {colour} cube(s) in {city}</source>
        <translation>
            <numerusform>Treated %n {colour} cube in {city}</numerusform>
            <numerusform>Treated %n {colour} cubes in {city}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turn up %n infection card(s), placing {cubes} cubes in turn.</source>
        <translation>
            <numerusform>Turn up %n infection card, placing {cubes} cubes in turn.</numerusform>
            <numerusform>Turn up %n infection cards, placing {cubes} cubes in turn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your hand is over the limit. Discard %n card(s), or play an event.</source>
        <translation>
            <numerusform>Your hand is over the limit. Discard %n card, or play an event.</numerusform>
            <numerusform>Your hand is over the limit. Discard %n cards, or play an event.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your hand is over the limit. Drag %n card(s) to the discard pile, or play an event.</source>
        <translation>
            <numerusform>Your hand is over the limit. Drag %n card to the discard pile, or play an event.</numerusform>
            <numerusform>Your hand is over the limit. Drag %n cards to the discard pile, or play an event.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>treated %n cube(s) in {city}.</source>
        <translation>
            <numerusform>treated %n cube in {city}.</numerusform>
            <numerusform>treated %n cubes in {city}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>we would be %n card(s) short of the {colour} cure</source>
        <translation>
            <numerusform>we would be %n card short of the {colour} cure</numerusform>
            <numerusform>we would be %n cards short of the {colour} cure</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>we would have only %n {colour} cube(s) left</source>
        <translation>
            <numerusform>we would have only %n {colour} cube left</numerusform>
            <numerusform>we would have only %n {colour} cubes left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card} is worth it: {city} is %n drive(s) from a station.</source>
        <translation>
            <numerusform>{card} is worth it: {city} is %n drive from a station.</numerusform>
            <numerusform>{card} is worth it: {city} is %n drives from a station.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card} lets you order the next %n infection card(s).</source>
        <translation>
            <numerusform>{card} lets you order the next %n infection card.</numerusform>
            <numerusform>{card} lets you order the next %n infection cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card} saves me %n drive(s).</source>
        <translation>
            <numerusform>{card} saves me %n drive.</numerusform>
            <numerusform>{card} saves me %n drives.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{city} is too far for %n action(s) with the cards in hand.</source>
        <translation>
            <numerusform>{city} is too far for %n action with the cards in hand.</numerusform>
            <numerusform>{city} is too far for %n actions with the cards in hand.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{city} starts with %n cube(s)</source>
        <translation>
            <numerusform>{city} starts with %n cube</numerusform>
            <numerusform>{city} starts with %n cubes</numerusform>
        </translation>
    </message>
</context>
</TS>
