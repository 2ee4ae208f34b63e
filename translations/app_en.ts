<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>app</name>
    <message numerus="yes">
        <source>%n figure(s) in those are from your own box.</source>
        <translation>
            <numerusform>%n figure in those are from your own box.</numerusform>
            <numerusform>%n figures in those are from your own box.</numerusform>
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
</context>
</TS>
