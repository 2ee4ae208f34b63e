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
        <source>It brings you %n point(s) now, cities included.</source>
        <translation>
            <numerusform>It brings you %n point now, cities included.</numerusform>
            <numerusform>It brings you %n points now, cities included.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It draws about %n tile(s) for bigger plantings later.</source>
        <translation>
            <numerusform>It draws about %n tile for bigger plantings later.</numerusform>
            <numerusform>It draws about %n tiles for bigger plantings later.</numerusform>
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
        <source>It scores %n point(s) for planting.</source>
        <translation>
            <numerusform>It scores %n point for planting.</numerusform>
            <numerusform>It scores %n points for planting.</numerusform>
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
        <source>What does a city with %n face-down tile(s) pay? Type first place, then second place.</source>
        <translation>
            <numerusform>What does a city with %n face-down tile pay? Type first place, then second place.</numerusform>
            <numerusform>What does a city with %n face-down tiles pay? Type first place, then second place.</numerusform>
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
