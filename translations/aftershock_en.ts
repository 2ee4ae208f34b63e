<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>aftershock</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An area that scores with %n marker(s) or more. Points by rank: {awards}.</source>
        <translation>
            <numerusform>An area that scores with %n marker or more. Points by rank: {awards}.</numerusform>
            <numerusform>An area that scores with %n markers or more. Points by rank: {awards}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Build from {area} to {end}: %n piece(s)</source>
        <translation>
            <numerusform>Build from {area} to {end}: %n piece</numerusform>
            <numerusform>Build from {area} to {end}: %n pieces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Build from {area} to {end}: %n piece(s), by dismantling</source>
        <translation>
            <numerusform>Build from {area} to {end}: %n piece, by dismantling</numerusform>
            <numerusform>Build from {area} to {end}: %n pieces, by dismantling</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A bridge from {area} can add %n piece(s) to your count for Most Bridges.</source>
        <translation>
            <numerusform>A bridge from {area} can add %n piece to your count for Most Bridges.</numerusform>
            <numerusform>A bridge from {area} can add %n pieces to your count for Most Bridges.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An aftershock could drive %n rival meeple(s) out of {area}.</source>
        <translation>
            <numerusform>An aftershock could drive %n rival meeple out of {area}.</numerusform>
            <numerusform>An aftershock could drive %n rival meeples out of {area}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An aftershock could take %n point(s) off what {area} would pay {seat}.</source>
        <translation>
            <numerusform>An aftershock could take %n point off what {area} would pay {seat}.</numerusform>
            <numerusform>An aftershock could take %n points off what {area} would pay {seat}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Choose %n more meeple(s) in {area} to shock.</source>
        <translation>
            <numerusform>Choose %n more meeple in {area} to shock.</numerusform>
            <numerusform>Choose %n more meeples in {area} to shock.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Click %n more meeple(s) in {area} to shock.</source>
        <translation>
            <numerusform>Click %n more meeple in {area} to shock.</numerusform>
            <numerusform>Click %n more meeples in {area} to shock.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dismantle {one} – {other} for %n piece(s)</source>
        <translation>
            <numerusform>Dismantle {one} – {other} for %n piece</numerusform>
            <numerusform>Dismantle {one} – {other} for %n pieces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drag your %n shocked meeple(s) to another area, or back to your supply.</source>
        <translation>
            <numerusform>Drag your %n shocked meeple to another area, or back to your supply.</numerusform>
            <numerusform>Drag your %n shocked meeples to another area, or back to your supply.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Everyone was dealt %n card(s)</source>
        <translation>
            <numerusform>Everyone was dealt %n card</numerusform>
            <numerusform>Everyone was dealt %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Give everyone one bridge card. Shuffle the rest and deal %n more each.</source>
        <translation>
            <numerusform>Give everyone one bridge card. Shuffle the rest and deal %n more each.</numerusform>
            <numerusform>Give everyone one bridge card. Shuffle the rest and deal %n more each.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It brings an aftershock that can shake up to %n meeple(s) out of an area.</source>
        <translation>
            <numerusform>It brings an aftershock that can shake up to %n meeple out of an area.</numerusform>
            <numerusform>It brings an aftershock that can shake up to %n meeples out of an area.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It gives your %n meeple(s) in {area} a way out with no toll.</source>
        <translation>
            <numerusform>It gives your %n meeple in {area} a way out with no toll.</numerusform>
            <numerusform>It gives your %n meeples in {area} a way out with no toll.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It leaves {seat} with %n meeple(s) in {area}.</source>
        <translation>
            <numerusform>It leaves {seat} with %n meeple in {area}.</numerusform>
            <numerusform>It leaves {seat} with %n meeples in {area}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It scores with %n marker(s) or more.</source>
        <translation>
            <numerusform>It scores with %n marker or more.</numerusform>
            <numerusform>It scores with %n markers or more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n point(s) off what {space} would pay {seat}.</source>
        <translation>
            <numerusform>It takes %n point off what {space} would pay {seat}.</numerusform>
            <numerusform>It takes %n points off what {space} would pay {seat}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{seat} has no affordable way out of {area}, and so loses %n meeple(s).</source>
        <translation>
            <numerusform>{seat} has no affordable way out of {area}, and so loses %n meeple.</numerusform>
            <numerusform>{seat} has no affordable way out of {area}, and so loses %n meeples.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move your %n shocked meeple(s) to another area, or back to your supply.</source>
        <translation>
            <numerusform>Move your %n shocked meeple to another area, or back to your supply.</numerusform>
            <numerusform>Move your %n shocked meeples to another area, or back to your supply.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n marker(s) short</source>
        <translation>
            <numerusform>%n marker short</numerusform>
            <numerusform>%n markers short</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n meeple(s) shocked</source>
        <translation>
            <numerusform>%n meeple shocked</numerusform>
            <numerusform>%n meeples shocked</numerusform>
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
        <source>Build a bridge out of your crowded areas. You lost %n meeple(s) to aftershocks.</source>
        <translation>
            <numerusform>Build a bridge out of your crowded areas. You lost %n meeple to aftershocks.</numerusform>
            <numerusform>Build a bridge out of your crowded areas. You lost %n meeples to aftershocks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Choose %n meeple(s) to shock</source>
        <translation>
            <numerusform>Choose %n meeple to shock</numerusform>
            <numerusform>Choose %n meeples to shock</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fight the close contests. In round {number}, one more meeple in {space} was worth %n point(s).</source>
        <translation>
            <numerusform>Fight the close contests. In round {number}, one more meeple in {space} was worth %n point.</numerusform>
            <numerusform>Fight the close contests. In round {number}, one more meeple in {space} was worth %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make a deal, or buy influence. In round {number} your lead in {space}, worth %n point(s), had too few markers.</source>
        <translation>
            <numerusform>Make a deal, or buy influence. In round {number} your lead in {space}, worth %n point, had too few markers.</numerusform>
            <numerusform>Make a deal, or buy influence. In round {number} your lead in {space}, worth %n points, had too few markers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mark where you lead. In round {number}, your marker on {space} would have won you %n point(s).</source>
        <translation>
            <numerusform>Mark where you lead. In round {number}, your marker on {space} would have won you %n point.</numerusform>
            <numerusform>Mark where you lead. In round {number}, your marker on {space} would have won you %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Place %n meeple(s)</source>
        <translation>
            <numerusform>Place %n meeple</numerusform>
            <numerusform>Place %n meeples</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Puts %n meeple(s) in {area}.</source>
        <translation>
            <numerusform>Puts %n meeple in {area}.</numerusform>
            <numerusform>Puts %n meeples in {area}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Return %n meeple(s) to the supply</source>
        <translation>
            <numerusform>Return %n meeple to the supply</numerusform>
            <numerusform>Return %n meeples to the supply</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Round {number}: shook {space}, and took %n point(s) there.</source>
        <translation>
            <numerusform>Round {number}: shook {space}, and took %n point there.</numerusform>
            <numerusform>Round {number}: shook {space}, and took %n points there.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Round {number}: took %n point(s) from {space}.</source>
        <translation>
            <numerusform>Round {number}: took %n point from {space}.</numerusform>
            <numerusform>Round {number}: took %n points from {space}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Round {number}: used influence to make sure of %n point(s) from {space}.</source>
        <translation>
            <numerusform>Round {number}: used influence to make sure of %n point from {space}.</numerusform>
            <numerusform>Round {number}: used influence to make sure of %n points from {space}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shuffle all the cards and deal %n each. Split the bank evenly; the remainder stays.</source>
        <translation>
            <numerusform>Shuffle all the cards and deal %n each. Split the bank evenly; the remainder stays.</numerusform>
            <numerusform>Shuffle all the cards and deal %n each. Split the bank evenly; the remainder stays.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n score marker(s) each, and box the others.</source>
        <translation>
            <numerusform>Take %n score marker each, and box the others.</numerusform>
            <numerusform>Take %n score markers each, and box the others.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Takes %n bridge piece(s).</source>
        <translation>
            <numerusform>Takes %n bridge piece.</numerusform>
            <numerusform>Takes %n bridge pieces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Talk first; no deal is binding. Then place all %n score marker(s) in secret, each on a different space.</source>
        <translation>
            <numerusform>Talk first; no deal is binding. Then place all %n score marker in secret, each on a different space.</numerusform>
            <numerusform>Talk first; no deal is binding. Then place all %n score markers in secret, each on a different space.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The market opened with %n card(s)</source>
        <translation>
            <numerusform>The market opened with %n card</numerusform>
            <numerusform>The market opened with %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The start player moves %n seat(s) to the left, and the lowest score takes a free +0 aftershock.</source>
        <translation>
            <numerusform>The start player moves %n seat to the left, and the lowest score takes a free +0 aftershock.</numerusform>
            <numerusform>The start player moves %n seats to the left, and the lowest score takes a free +0 aftershock.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The youngest is the start player. You will play %n round(s).</source>
        <translation>
            <numerusform>The youngest is the start player. You will play %n round.</numerusform>
            <numerusform>The youngest is the start player. You will play %n rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are %n piece(s) short. Choose one of your bridges to dismantle.</source>
        <translation>
            <numerusform>You are %n piece short. Choose one of your bridges to dismantle.</numerusform>
            <numerusform>You are %n pieces short. Choose one of your bridges to dismantle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are %n piece(s) short. Click one of your bridges to dismantle it.</source>
        <translation>
            <numerusform>You are %n piece short. Click one of your bridges to dismantle it.</numerusform>
            <numerusform>You are %n pieces short. Click one of your bridges to dismantle it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{seat} had %n meeple(s) shocked by {seat2}</source>
        <translation>
            <numerusform>{seat} had %n meeple shocked by {seat2}</numerusform>
            <numerusform>{seat} had %n meeples shocked by {seat2}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{seat} has {count}, and would score %n point(s)</source>
        <translation>
            <numerusform>{seat} has {count}, and would score %n point</numerusform>
            <numerusform>{seat} has {count}, and would score %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{seat} paid ${price}M for %n card(s)</source>
        <translation>
            <numerusform>{seat} paid ${price}M for %n card</numerusform>
            <numerusform>{seat} paid ${price}M for %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{seat} shook {area}: {die} + {bonus} shocks %n meeple(s)</source>
        <translation>
            <numerusform>{seat} shook {area}: {die} + {bonus} shocks %n meeple</numerusform>
            <numerusform>{seat} shook {area}: {die} + {bonus} shocks %n meeples</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{seat} won with %n point(s)</source>
        <translation>
            <numerusform>{seat} won with %n point</numerusform>
            <numerusform>{seat} won with %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{seat}&apos;s cards will put %n meeple(s) here.</source>
        <translation>
            <numerusform>{seat}&apos;s cards will put %n meeple here.</numerusform>
            <numerusform>{seat}&apos;s cards will put %n meeples here.</numerusform>
        </translation>
    </message>
</context>
</TS>
