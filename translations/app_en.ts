<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>app</name>
    <message numerus="yes">
        <source>%n (is|are) marked to stay out of the statistics.</source>
        <translation>
            <numerusform>%n is marked to stay out of the statistics.</numerusform>
            <numerusform>%n are marked to stay out of the statistics.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n (is|are) unfinished, and so cannot be logged.</source>
        <translation>
            <numerusform>%n is unfinished, and so cannot be logged.</numerusform>
            <numerusform>%n are unfinished, and so cannot be logged.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n (was|were) in the library already.</source>
        <translation>
            <numerusform>%n was in the library already.</numerusform>
            <numerusform>%n were in the library already.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n figure(s) in those are from your own box.</source>
        <translation>
            <numerusform>%n figure in those is from your own box.</numerusform>
            <numerusform>%n figures in those are from your own box.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) (was|were) left out. {cause}</source>
        <translation>
            <numerusform>%n file was left out. {cause}</numerusform>
            <numerusform>%n files were left out. {cause}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) still to read…</source>
        <translation>
            <numerusform>%n file still to read…</numerusform>
            <numerusform>%n files still to read…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) selected</source>
        <translation>
            <numerusform>%n game selected</numerusform>
            <numerusform>%n games selected</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n had been changed, and (is|are) kept.</source>
        <translation>
            <numerusform>%n had been changed, and is kept.</numerusform>
            <numerusform>%n had been changed, and are kept.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more line(s) in the log.</source>
        <translation>
            <numerusform>%n more line in the log.</numerusform>
            <numerusform>%n more lines in the log.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more way(s)</source>
        <translation>
            <numerusform>%n more way</numerusform>
            <numerusform>%n more ways</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n play(s)</source>
        <translation>
            <numerusform>%n play</numerusform>
            <numerusform>%n plays</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n saved game(s) will be checked and added too.</source>
        <translation>
            <numerusform>%n saved game will be checked and added too.</numerusform>
            <numerusform>%n saved games will be checked and added too.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stand-in(s) left.</source>
        <translation>
            <numerusform>%n stand-in left.</numerusform>
            <numerusform>%n stand-ins left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n time(s), and {loss} of what your mistakes cost</source>
        <translation>
            <numerusform>%n time, and {loss} of what your mistakes cost</numerusform>
            <numerusform>%n times, and {loss} of what your mistakes cost</numerusform>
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
        <source>Analysing: %n game(s) to go…</source>
        <translation>
            <numerusform>Analysing: %n game to go…</numerusform>
            <numerusform>Analysing: %n games to go…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>And %n more.</numerusform>
            <numerusform>And %n more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>By %n point(s).</source>
        <translation>
            <numerusform>By %n point.</numerusform>
            <numerusform>By %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changed the name in %n game(s).</source>
        <translation>
            <numerusform>Changed the name in %n game.</numerusform>
            <numerusform>Changed the name in %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n game(s).</source>
        <translation>
            <numerusform>Exported %n game.</numerusform>
            <numerusform>Exported %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Import %n play(s)?</source>
        <translation>
            <numerusform>Import %n play?</numerusform>
            <numerusform>Import %n plays?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n game(s).</source>
        <translation>
            <numerusform>Imported %n game.</numerusform>
            <numerusform>Imported %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can have at most %n character(s).</source>
        <translation>
            <numerusform>It can have at most %n character.</numerusform>
            <numerusform>It can have at most %n characters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n problem(s). The first: {fault}</source>
        <translation>
            <numerusform>It has %n problem. The first: {fault}</numerusform>
            <numerusform>It has %n problems. The first: {fault}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its play has %n row(s), but “Players” says {count}.</source>
        <translation>
            <numerusform>Its play has %n row, but “Players” says {count}.</numerusform>
            <numerusform>Its play has %n rows, but “Players” says {count}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lost after %n turn(s)</source>
        <translation>
            <numerusform>Lost after %n turn</numerusform>
            <numerusform>Lost after %n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n game(s) to the trash?</source>
        <translation>
            <numerusform>Move %n game to the trash?</numerusform>
            <numerusform>Move %n games to the trash?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved %n game(s) to the trash.</source>
        <translation>
            <numerusform>Moved %n game to the trash.</numerusform>
            <numerusform>Moved %n games to the trash.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>My box lists %n more.</source>
        <translation>
            <numerusform>My box lists %n more.</numerusform>
            <numerusform>My box lists %n more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %n game(s) so far. Expect these figures to change a lot.</source>
        <translation>
            <numerusform>Only %n game so far. Expect these figures to change a lot.</numerusform>
            <numerusform>Only %n games so far. Expect these figures to change a lot.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Personal best: a win in %n turn(s).</source>
        <translation>
            <numerusform>Personal best: a win in %n turn.</numerusform>
            <numerusform>Personal best: a win in %n turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Put the old name back in %n game(s).</source>
        <translation>
            <numerusform>Put the old name back in %n game.</numerusform>
            <numerusform>Put the old name back in %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Quickest win: %n turn(s)</source>
        <translation>
            <numerusform>Quickest win: %n turn</numerusform>
            <numerusform>Quickest win: %n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Roll %n (die|dice)</source>
        <translation>
            <numerusform>Roll %n die</numerusform>
            <numerusform>Roll %n dice</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Setting up for %n player(s)</source>
        <translation>
            <numerusform>Setting up for %n player</numerusform>
            <numerusform>Setting up for %n players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take back the %n game(s) last imported?</source>
        <translation>
            <numerusform>Take back the %n game last imported?</numerusform>
            <numerusform>Take back the %n games last imported?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n most frequent players</source>
        <translation>
            <numerusform>The %n most frequent players</numerusform>
            <numerusform>The %n most frequent players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n most played games</source>
        <translation>
            <numerusform>The %n most played games</numerusform>
            <numerusform>The %n most played games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best so far is a win in %n turn(s).</source>
        <translation>
            <numerusform>The best so far is a win in %n turn.</numerusform>
            <numerusform>The best so far is a win in %n turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These two played together in %n game(s), so they cannot be one player.</source>
        <translation>
            <numerusform>These two played together in %n game, so they cannot be one player.</numerusform>
            <numerusform>These two played together in %n games, so they cannot be one player.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took back %n game(s).</source>
        <translation>
            <numerusform>Took back %n game.</numerusform>
            <numerusform>Took back %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won in %n turn(s)</source>
        <translation>
            <numerusform>Won in %n turn</numerusform>
            <numerusform>Won in %n turns</numerusform>
        </translation>
    </message>
</context>
</TS>
