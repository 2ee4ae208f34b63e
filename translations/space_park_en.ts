<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>space_park</name>
    <message numerus="yes">
        <source>%n card(s) left. If Scout has none to turn before you reach {target} XP, you lose.</source>
        <translation>
            <numerusform>%n card left. If Scout has none to turn before you reach {target} XP, you lose.</numerusform>
            <numerusform>%n cards left. If Scout has none to turn before you reach {target} XP, you lose.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n in hand</source>
        <translation>
            <numerusform>%n in hand</numerusform>
            <numerusform>%n in hand</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n in hand · first player</source>
        <translation>
            <numerusform>%n in hand · first player</numerusform>
            <numerusform>%n in hand · first player</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pass(es)</source>
        <translation>
            <numerusform>%n pass</numerusform>
            <numerusform>%n passes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n visit(s) to {place} × {each} XP</source>
        <translation>
            <numerusform>%n visit to {place} × {each} XP</numerusform>
            <numerusform>%n visits to {place} × {each} XP</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It gains %n pass(es), to bring a rocket to where you need it.</source>
        <translation>
            <numerusform>It gains %n pass, to bring a rocket to where you need it.</numerusform>
            <numerusform>It gains %n passes, to bring a rocket to where you need it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nobody has scored for %n round(s), so the game ends</source>
        <translation>
            <numerusform>Nobody has scored for %n round, so the game ends</numerusform>
            <numerusform>Nobody has scored for %n rounds, so the game ends</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick badges that your crystals nearly pay for. The slowest, done in round {number}, took %n round(s).</source>
        <translation>
            <numerusform>Pick badges that your crystals nearly pay for. The slowest, done in round {number}, took %n round.</numerusform>
            <numerusform>Pick badges that your crystals nearly pay for. The slowest, done in round {number}, took %n rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Round {number} · %n more turn(s) after this</source>
        <translation>
            <numerusform>Round {number} · %n more turn after this</numerusform>
            <numerusform>Round {number} · %n more turns after this</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scout will pay you for visits to {place}, and a rocket is %n stop(s) away.</source>
        <translation>
            <numerusform>Scout will pay you for visits to {place}, and a rocket is %n stop away.</numerusform>
            <numerusform>Scout will pay you for visits to {place}, and a rocket is %n stops away.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turn %n badge(s) face up beside {place}. That leaves {count} in the deck.</source>
        <translation>
            <numerusform>Turn %n badge face up beside {place}. That leaves {count} in the deck.</numerusform>
            <numerusform>Turn %n badges face up beside {place}. That leaves {count} in the deck.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n turn(s) to spare.</source>
        <translation>
            <numerusform>With %n turn to spare.</numerusform>
            <numerusform>With %n turns to spare.</numerusform>
        </translation>
    </message>
</context>
</TS>
