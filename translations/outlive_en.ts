<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>outlive</name>
    <message numerus="yes">
        <source>%n (supply|supplies) for rooms</source>
        <translation>
            <numerusform>%n supply for rooms</numerusform>
            <numerusform>%n supplies for rooms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n (supply|supplies) left for recruiting.</source>
        <translation>
            <numerusform>%n supply left for recruiting.</numerusform>
            <numerusform>%n supplies left for recruiting.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n (supply|supplies), ? water</source>
        <translation>
            <numerusform>%n supply, ? water</numerusform>
            <numerusform>%n supplies, ? water</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n action(s)</source>
        <translation>
            <numerusform>%n action</numerusform>
            <numerusform>%n actions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ammo</source>
        <translation>
            <numerusform>%n ammo</numerusform>
            <numerusform>%n ammo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n can(s)</source>
        <translation>
            <numerusform>%n can</numerusform>
            <numerusform>%n cans</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n full room(s), on a scale of {ladder}</source>
        <translation>
            <numerusform>%n full room, on a scale of {ladder}</numerusform>
            <numerusform>%n full rooms, on a scale of {ladder}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n full room(s): {points} SP</source>
        <translation>
            <numerusform>%n full room: {points} SP</numerusform>
            <numerusform>%n full rooms: {points} SP</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n meat</source>
        <translation>
            <numerusform>%n meat</numerusform>
            <numerusform>%n meat</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n metal</source>
        <translation>
            <numerusform>%n metal</numerusform>
            <numerusform>%n metal</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n microchip(s)</source>
        <translation>
            <numerusform>%n microchip</numerusform>
            <numerusform>%n microchips</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n night(s) until the convoy</source>
        <translation>
            <numerusform>%n night until the convoy</numerusform>
            <numerusform>%n nights until the convoy</numerusform>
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
        <source>%n search tile(s)</source>
        <translation>
            <numerusform>%n search tile</numerusform>
            <numerusform>%n search tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n survivor(s)</source>
        <translation>
            <numerusform>%n survivor</numerusform>
            <numerusform>%n survivors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n survivor(s) would die</source>
        <translation>
            <numerusform>%n survivor would die</numerusform>
            <numerusform>%n survivors would die</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n water</source>
        <translation>
            <numerusform>%n water</numerusform>
            <numerusform>%n water</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n water for the airlock</source>
        <translation>
            <numerusform>%n water for the airlock</numerusform>
            <numerusform>%n water for the airlock</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wood</source>
        <translation>
            <numerusform>%n wood</numerusform>
            <numerusform>%n wood</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A hero moves at most %n step(s) along the road.</source>
        <translation>
            <numerusform>A hero moves at most %n step along the road.</numerusform>
            <numerusform>A hero moves at most %n steps along the road.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After feeding, it leaves enough to recruit %n more tonight.</source>
        <translation>
            <numerusform>After feeding, it leaves enough to recruit %n more tonight.</numerusform>
            <numerusform>After feeding, it leaves enough to recruit %n more tonight.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All lose %n (supply|supplies)</source>
        <translation>
            <numerusform>All lose %n supply</numerusform>
            <numerusform>All lose %n supplies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All lose %n material(s) or ammo</source>
        <translation>
            <numerusform>All lose %n material or ammo</numerusform>
            <numerusform>All lose %n materials or ammo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All lose %n survivor(s)</source>
        <translation>
            <numerusform>All lose %n survivor</numerusform>
            <numerusform>All lose %n survivors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>As things stand, it means %n fewer death(s) tonight.</source>
        <translation>
            <numerusform>As things stand, it means %n fewer death tonight.</numerusform>
            <numerusform>As things stand, it means %n fewer deaths tonight.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n action(s) a visit</source>
        <translation>
            <numerusform>At most %n action a visit</numerusform>
            <numerusform>At most %n actions a visit</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Build for %n material(s), fill and use.</source>
        <translation>
            <numerusform>Build for %n material, fill and use.</numerusform>
            <numerusform>Build for %n materials, fill and use.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Build the {room} for %n material(s)</source>
        <translation>
            <numerusform>Build the {room} for %n material</numerusform>
            <numerusform>Build the {room} for %n materials</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Building takes %n material(s), and you have {held}.</source>
        <translation>
            <numerusform>Building takes %n material, and you have {held}.</numerusform>
            <numerusform>Building takes %n materials, and you have {held}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Choose %n more room(s) to keep.</source>
        <translation>
            <numerusform>Choose %n more room to keep.</numerusform>
            <numerusform>Choose %n more rooms to keep.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Click %n more room(s) to keep.</source>
        <translation>
            <numerusform>Click %n more room to keep.</numerusform>
            <numerusform>Click %n more rooms to keep.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw %n broken item(s) each night.</source>
        <translation>
            <numerusform>Draw %n broken item each night.</numerusform>
            <numerusform>Draw %n broken items each night.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw 1 item. One repair costs %n material(s) less.</source>
        <translation>
            <numerusform>Draw 1 item. One repair costs %n material less.</numerusform>
            <numerusform>Draw 1 item. One repair costs %n materials less.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each city: -%n tile(s)</source>
        <translation>
            <numerusform>Each city: -%n tile</numerusform>
            <numerusform>Each city: -%n tiles</numerusform>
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
        <source>Find tonight&apos;s water and food first. Shortages cost %n survivor(s).</source>
        <translation>
            <numerusform>Find tonight&apos;s water and food first. Shortages cost %n survivor.</numerusform>
            <numerusform>Find tonight&apos;s water and food first. Shortages cost %n survivors.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It builds the {room} for only %n material(s).</source>
        <translation>
            <numerusform>It builds the {room} for only %n material.</numerusform>
            <numerusform>It builds the {room} for only %n materials.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It keeps the supplies to feed %n more tonight.</source>
        <translation>
            <numerusform>It keeps the supplies to feed %n more tonight.</numerusform>
            <numerusform>It keeps the supplies to feed %n more tonight.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It leaves enough in the airlock to block %n more radiation.</source>
        <translation>
            <numerusform>It leaves enough in the airlock to block %n more radiation.</numerusform>
            <numerusform>It leaves enough in the airlock to block %n more radiation.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It leaves the {room} empty, which saves %n (supply|supplies) a night.</source>
        <translation>
            <numerusform>It leaves the {room} empty, which saves %n supply a night.</numerusform>
            <numerusform>It leaves the {room} empty, which saves %n supplies a night.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It makes space in the airlock for %n more recruit(s) tomorrow.</source>
        <translation>
            <numerusform>It makes space in the airlock for %n more recruit tomorrow.</numerusform>
            <numerusform>It makes space in the airlock for %n more recruits tomorrow.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It puts %n more action(s) to use.</source>
        <translation>
            <numerusform>It puts %n more action to use.</numerusform>
            <numerusform>It puts %n more actions to use.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It recruits %n survivor(s) with supplies that would spoil.</source>
        <translation>
            <numerusform>It recruits %n survivor with supplies that would spoil.</numerusform>
            <numerusform>It recruits %n survivors with supplies that would spoil.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It recruits %n survivor(s), for points and to fill rooms.</source>
        <translation>
            <numerusform>It recruits %n survivor, for points and to fill rooms.</numerusform>
            <numerusform>It recruits %n survivors, for points and to fill rooms.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One hunt takes %n action(s) less.</source>
        <translation>
            <numerusform>One hunt takes %n action less.</numerusform>
            <numerusform>One hunt takes %n actions less.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One repair costs %n material(s) less.</source>
        <translation>
            <numerusform>One repair costs %n material less.</numerusform>
            <numerusform>One repair costs %n materials less.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One room costs %n material(s) less to build.</source>
        <translation>
            <numerusform>One room costs %n material less to build.</numerusform>
            <numerusform>One room costs %n materials less to build.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One search draws %n more tile(s).</source>
        <translation>
            <numerusform>One search draws %n more tile.</numerusform>
            <numerusform>One search draws %n more tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Recruit with what will not keep. %n (supply|supplies) went to waste.</source>
        <translation>
            <numerusform>Recruit with what will not keep. %n supply went to waste.</numerusform>
            <numerusform>Recruit with what will not keep. %n supplies went to waste.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Salvage only what you can repair. %n item(s) stayed broken, and scored nothing.</source>
        <translation>
            <numerusform>Salvage only what you can repair. %n item stayed broken, and scored nothing.</numerusform>
            <numerusform>Salvage only what you can repair. %n items stayed broken, and scored nothing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ship gives %n more can(s), even in a taken slot.</source>
        <translation>
            <numerusform>The ship gives %n more can, even in a taken slot.</numerusform>
            <numerusform>The ship gives %n more cans, even in a taken slot.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ship gives %n more can(s).</source>
        <translation>
            <numerusform>The ship gives %n more can.</numerusform>
            <numerusform>The ship gives %n more cans.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {room} will need only %n more survivor(s) to work.</source>
        <translation>
            <numerusform>The {room} will need only %n more survivor to work.</numerusform>
            <numerusform>The {room} will need only %n more survivors to work.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Up to %n slot(s) higher on the ship.</source>
        <translation>
            <numerusform>Up to %n slot higher on the ship.</numerusform>
            <numerusform>Up to %n slots higher on the ship.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n full room(s), your rooms score {points} SP more.</source>
        <translation>
            <numerusform>With %n full room, your rooms score {points} SP more.</numerusform>
            <numerusform>With %n full rooms, your rooms score {points} SP more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It brings %n ammo, for hunts and against pressure.</source>
        <translation>
            <numerusform>It brings %n ammo, for hunts and against pressure.</numerusform>
            <numerusform>It brings %n ammo, for hunts and against pressure.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n (supply|supplies)</source>
        <translation>
            <numerusform>%n supply</numerusform>
            <numerusform>%n supplies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It works once it holds %n survivor(s).</source>
        <translation>
            <numerusform>It works once it holds %n survivor.</numerusform>
            <numerusform>It works once it holds %n survivors.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its pressure takes %n resource(s) from rivals, unless they resist.</source>
        <translation>
            <numerusform>Its pressure takes %n resource from rivals, unless they resist.</numerusform>
            <numerusform>Its pressure takes %n resources from rivals, unless they resist.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lose %n survivor(s)</source>
        <translation>
            <numerusform>Lose %n survivor</numerusform>
            <numerusform>Lose %n survivors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lose %n survivor(s) from the {place}</source>
        <translation>
            <numerusform>Lose %n survivor from the {place}</numerusform>
            <numerusform>Lose %n survivors from the {place}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n survivor(s) into the {room}</source>
        <translation>
            <numerusform>Move %n survivor into the {room}</numerusform>
            <numerusform>Move %n survivors into the {room}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not built. It costs %n material(s).</source>
        <translation>
            <numerusform>Not built. It costs %n material.</numerusform>
            <numerusform>Not built. It costs %n materials.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pay %n more ({reason}): choose from your stores.</source>
        <translation>
            <numerusform>Pay %n more ({reason}): choose from your stores.</numerusform>
            <numerusform>Pay %n more ({reason}): choose from your stores.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pay %n more ({reason}): click in your stores to choose.</source>
        <translation>
            <numerusform>Pay %n more ({reason}): click in your stores to choose.</numerusform>
            <numerusform>Pay %n more ({reason}): click in your stores to choose.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Put %n survivor(s) in the {place}</source>
        <translation>
            <numerusform>Put %n survivor in the {place}</numerusform>
            <numerusform>Put %n survivors in the {place}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Recruit %n survivor(s) for {goods}</source>
        <translation>
            <numerusform>Recruit %n survivor for {goods}</numerusform>
            <numerusform>Recruit %n survivors for {goods}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Repair the {item} for %n material(s), using: {rooms}</source>
        <translation>
            <numerusform>Repair the {item} for %n material, using: {rooms}</numerusform>
            <numerusform>Repair the {item} for %n materials, using: {rooms}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Slot {slot}: %n can(s) and a survivor</source>
        <translation>
            <numerusform>Slot {slot}: %n can and a survivor</numerusform>
            <numerusform>Slot {slot}: %n cans and a survivor</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The gauge is at its end: lose %n more survivor(s).</source>
        <translation>
            <numerusform>The gauge is at its end: lose %n more survivor.</numerusform>
            <numerusform>The gauge is at its end: lose %n more survivors.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n player(s): {effect}.</source>
        <translation>
            <numerusform>With %n player: {effect}.</numerusform>
            <numerusform>With %n players: {effect}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With anyone inside, it eats %n (supply|supplies) a night.</source>
        <translation>
            <numerusform>With anyone inside, it eats %n supply a night.</numerusform>
            <numerusform>With anyone inside, it eats %n supplies a night.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You can draw up to %n search tile(s) there.</source>
        <translation>
            <numerusform>You can draw up to %n search tile there.</numerusform>
            <numerusform>You can draw up to %n search tiles there.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have only %n action(s) left, and each takes one.</source>
        <translation>
            <numerusform>You have only %n action left, and each takes one.</numerusform>
            <numerusform>You have only %n actions left, and each takes one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lose %n survivor(s). Choose where from.</source>
        <translation>
            <numerusform>You lose %n survivor. Choose where from.</numerusform>
            <numerusform>You lose %n survivors. Choose where from.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lose %n survivor(s). Click where from.</source>
        <translation>
            <numerusform>You lose %n survivor. Click where from.</numerusform>
            <numerusform>You lose %n survivors. Click where from.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You will have the materials for %n more room(s).</source>
        <translation>
            <numerusform>You will have the materials for %n more room.</numerusform>
            <numerusform>You will have the materials for %n more rooms.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>lost %n survivor(s)</source>
        <translation>
            <numerusform>lost %n survivor</numerusform>
            <numerusform>lost %n survivors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>took in %n survivor(s)</source>
        <translation>
            <numerusform>took in %n survivor</numerusform>
            <numerusform>took in %n survivors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{effect} What is the card&apos;s figure with %n player(s)?</source>
        <translation>
            <numerusform>{effect} What is the card&apos;s figure with %n player?</numerusform>
            <numerusform>{effect} What is the card&apos;s figure with %n players?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{places}: gain %n survivor(s) on arriving.</source>
        <translation>
            <numerusform>{places}: gain %n survivor on arriving.</numerusform>
            <numerusform>{places}: gain %n survivors on arriving.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{place}: what does the board fill it to with %n player(s)?</source>
        <translation>
            <numerusform>{place}: what does the board fill it to with %n player?</numerusform>
            <numerusform>{place}: what does the board fill it to with %n players?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{reason}: choose %n (supply|supplies) to lose.</source>
        <translation>
            <numerusform>{reason}: choose %n supply to lose.</numerusform>
            <numerusform>{reason}: choose %n supplies to lose.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{reason}: choose %n resource(s) to lose.</source>
        <translation>
            <numerusform>{reason}: choose %n resource to lose.</numerusform>
            <numerusform>{reason}: choose %n resources to lose.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{reason}: click %n (supply|supplies) to lose.</source>
        <translation>
            <numerusform>{reason}: click %n supply to lose.</numerusform>
            <numerusform>{reason}: click %n supplies to lose.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{reason}: click %n resource(s) to lose.</source>
        <translation>
            <numerusform>{reason}: click %n resource to lose.</numerusform>
            <numerusform>{reason}: click %n resources to lose.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{seat} recruited %n survivor(s) for {goods}</source>
        <translation>
            <numerusform>{seat} recruited %n survivor for {goods}</numerusform>
            <numerusform>{seat} recruited %n survivors for {goods}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{solve}, less %n (supply|supplies)</source>
        <translation>
            <numerusform>{solve}, less %n supply</numerusform>
            <numerusform>{solve}, less %n supplies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{solve}, less %n ammo</source>
        <translation>
            <numerusform>{solve}, less %n ammo</numerusform>
            <numerusform>{solve}, less %n ammo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{solve}, less %n material(s)</source>
        <translation>
            <numerusform>{solve}, less %n material</numerusform>
            <numerusform>{solve}, less %n materials</numerusform>
        </translation>
    </message>
</context>
</TS>
