<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>maya</name>
    <message numerus="yes">
        <source>%n face-down tile(s): {first} and {second}</source>
        <translation>
            <numerusform>%n face-down tile: {first} and {second}</numerusform>
            <numerusform>%n face-down tiles: {first} and {second}</numerusform>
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
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) left to play</source>
        <translation>
            <numerusform>%n tile left to play</numerusform>
            <numerusform>%n tiles left to play</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Close off %n zone(s) of the board with the border tiles. Blue always stays open.</source>
        <translation>
            <numerusform>Close off %n zone of the board with the border tiles. Blue always stays open.</numerusform>
            <numerusform>Close off %n zones of the board with the border tiles. Blue always stays open.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Count before a city closes. With %n more crop(s), {site} would have paid you {whole}, not {points}.</source>
        <translation>
            <numerusform>Count before a city closes. With %n more crop, {site} would have paid you {whole}, not {points}.</numerusform>
            <numerusform>Count before a city closes. With %n more crops, {site} would have paid you {whole}, not {points}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw %n tile(s) onto your rack, and keep them secret.</source>
        <translation>
            <numerusform>Draw %n tile onto your rack, and keep them secret.</numerusform>
            <numerusform>Draw %n tiles onto your rack, and keep them secret.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Expanding draws up to %n tile(s) from it.</source>
        <translation>
            <numerusform>Expanding draws up to %n tile from it.</numerusform>
            <numerusform>Expanding draws up to %n tiles from it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It belongs to {seat}, in a group of %n crop(s).</source>
        <translation>
            <numerusform>It belongs to {seat}, in a group of %n crop.</numerusform>
            <numerusform>It belongs to {seat}, in a group of %n crops.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It brings you within %n crop(s) of {seat} at {site}.</source>
        <translation>
            <numerusform>It brings you within %n crop of {seat} at {site}.</numerusform>
            <numerusform>It brings you within %n crops of {seat} at {site}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It draws %n tile(s) for later plantings.</source>
        <translation>
            <numerusform>It draws %n tile for later plantings.</numerusform>
            <numerusform>It draws %n tiles for later plantings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It encloses {site} with a share for you, of %n point(s).</source>
        <translation>
            <numerusform>It encloses {site} with a share for you, of %n point.</numerusform>
            <numerusform>It encloses {site} with a share for you, of %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It encloses {site} with you in first place, for %n point(s).</source>
        <translation>
            <numerusform>It encloses {site} with you in first place, for %n point.</numerusform>
            <numerusform>It encloses {site} with you in first place, for %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It ends the game, and you win by %n point(s).</source>
        <translation>
            <numerusform>It ends the game, and you win by %n point.</numerusform>
            <numerusform>It ends the game, and you win by %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It founds {site}, with %n crop(s) of yours beside it.</source>
        <translation>
            <numerusform>It founds {site}, with %n crop of yours beside it.</numerusform>
            <numerusform>It founds {site}, with %n crops of yours beside it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It joins up your groups of {crop}, for %n point(s).</source>
        <translation>
            <numerusform>It joins up your groups of {crop}, for %n point.</numerusform>
            <numerusform>It joins up your groups of {crop}, for %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It keeps {tile}, to score your group of %n again later.</source>
        <translation>
            <numerusform>It keeps {tile}, to score your group of %n again later.</numerusform>
            <numerusform>It keeps {tile}, to score your group of %n again later.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It leaves only %n gap(s) at {site} while you lead there.</source>
        <translation>
            <numerusform>It leaves only %n gap at {site} while you lead there.</numerusform>
            <numerusform>It leaves only %n gaps at {site} while you lead there.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It leaves your {crop} %n empty space(s) to grow into.</source>
        <translation>
            <numerusform>It leaves your {crop} %n empty space to grow into.</numerusform>
            <numerusform>It leaves your {crop} %n empty spaces to grow into.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It leaves {seat}&apos;s {crop} only %n space(s) to grow into.</source>
        <translation>
            <numerusform>It leaves {seat}&apos;s {crop} only %n space to grow into.</numerusform>
            <numerusform>It leaves {seat}&apos;s {crop} only %n spaces to grow into.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It leaves {site} open, where enclosing would hand {seat} %n point(s).</source>
        <translation>
            <numerusform>It leaves {site} open, where enclosing would hand {seat} %n point.</numerusform>
            <numerusform>It leaves {site} open, where enclosing would hand {seat} %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It makes this the last round while you are %n point(s) ahead.</source>
        <translation>
            <numerusform>It makes this the last round while you are %n point ahead.</numerusform>
            <numerusform>It makes this the last round while you are %n points ahead.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It opens {site} up to %n gap(s), so that you can still catch up.</source>
        <translation>
            <numerusform>It opens {site} up to %n gap, so that you can still catch up.</numerusform>
            <numerusform>It opens {site} up to %n gaps, so that you can still catch up.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It raises {site}, where you lead, to %n point(s) for first place.</source>
        <translation>
            <numerusform>It raises {site}, where you lead, to %n point for first place.</numerusform>
            <numerusform>It raises {site}, where you lead, to %n points for first place.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It refills your rack with %n tile(s).</source>
        <translation>
            <numerusform>It refills your rack with %n tile.</numerusform>
            <numerusform>It refills your rack with %n tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It scores your group of {crop} again, for %n point(s).</source>
        <translation>
            <numerusform>It scores your group of {crop} again, for %n point.</numerusform>
            <numerusform>It scores your group of {crop} again, for %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It shuts in {seat}&apos;s {crop}, a group worth %n point(s).</source>
        <translation>
            <numerusform>It shuts in {seat}&apos;s {crop}, a group worth %n point.</numerusform>
            <numerusform>It shuts in {seat}&apos;s {crop}, a group worth %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It starts a group of {crop}, for %n point(s).</source>
        <translation>
            <numerusform>It starts a group of {crop}, for %n point.</numerusform>
            <numerusform>It starts a group of {crop}, for %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes second place at {site}, which pays %n point(s).</source>
        <translation>
            <numerusform>It takes second place at {site}, which pays %n point.</numerusform>
            <numerusform>It takes second place at {site}, which pays %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes the lead at {site}, with %n crop(s) to {theirs}.</source>
        <translation>
            <numerusform>It takes the lead at {site}, with %n crop to {theirs}.</numerusform>
            <numerusform>It takes the lead at {site}, with %n crops to {theirs}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It holds up to %n tile(s), which only their owner sees. Only expanding refills it.</source>
        <translation>
            <numerusform>It holds up to %n tile, which only their owner sees. Only expanding refills it.</numerusform>
            <numerusform>It holds up to %n tiles, which only their owner sees. Only expanding refills it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is enclosed when %n more space(s) (is|are) filled.</source>
        <translation>
            <numerusform>It is enclosed when %n more space is filled.</numerusform>
            <numerusform>It is enclosed when %n more spaces are filled.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Plant · %n point(s)</source>
        <translation>
            <numerusform>Plant · %n point</numerusform>
            <numerusform>Plant · %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Plant · %n point(s) · founds {sites}</source>
        <translation>
            <numerusform>Plant · %n point · founds {sites}</numerusform>
            <numerusform>Plant · %n points · founds {sites}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scored %n point(s) for {crop}</source>
        <translation>
            <numerusform>Scored %n point for {crop}</numerusform>
            <numerusform>Scored %n points for {crop}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stop planting and score %n point(s)</source>
        <translation>
            <numerusform>Stop planting and score %n point</numerusform>
            <numerusform>Stop planting and score %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Watch your rivals&apos; stacks, and plant out in time. You ended with %n crop(s) on your rack.</source>
        <translation>
            <numerusform>Watch your rivals&apos; stacks, and plant out in time. You ended with %n crop on your rack.</numerusform>
            <numerusform>Watch your rivals&apos; stacks, and plant out in time. You ended with %n crops on your rack.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>What does a city with %n face-down tile(s) pay? Type first place, then second place.</source>
        <translation>
            <numerusform>What does a city with %n face-down tile pay? Type first place, then second place.</numerusform>
            <numerusform>What does a city with %n face-down tiles pay? Type first place, then second place.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n face-down tile(s), second place is paid more than first.</source>
        <translation>
            <numerusform>With %n face-down tile, second place is paid more than first.</numerusform>
            <numerusform>With %n face-down tiles, second place is paid more than first.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>harvested {crop} for %n point(s)</source>
        <translation>
            <numerusform>harvested {crop} for %n point</numerusform>
            <numerusform>harvested {crop} for %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>shared {site} for %n point(s)</source>
        <translation>
            <numerusform>shared {site} for %n point</numerusform>
            <numerusform>shared {site} for %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>took {site} for %n point(s)</source>
        <translation>
            <numerusform>took {site} for %n point</numerusform>
            <numerusform>took {site} for %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>was runner-up in {site} for %n point(s)</source>
        <translation>
            <numerusform>was runner-up in {site} for %n point</numerusform>
            <numerusform>was runner-up in {site} for %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{seat} drew %n tile(s)</source>
        <translation>
            <numerusform>{seat} drew %n tile</numerusform>
            <numerusform>{seat} drew %n tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{seat} starts with %n point(s)</source>
        <translation>
            <numerusform>{seat} starts with %n point</numerusform>
            <numerusform>{seat} starts with %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{seat}: %n crop(s), scored {points}</source>
        <translation>
            <numerusform>{seat}: %n crop, scored {points}</numerusform>
            <numerusform>{seat}: %n crops, scored {points}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{seat}: %n crop(s), would score {points}</source>
        <translation>
            <numerusform>{seat}: %n crop, would score {points}</numerusform>
            <numerusform>{seat}: %n crops, would score {points}</numerusform>
        </translation>
    </message>
</context>
</TS>
