<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>above_and_below</name>
    <message numerus="yes">
        <source>%n bed(s)</source>
        <translation>
            <numerusform>%n bed</numerusform>
            <numerusform>%n beds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cave(s)</source>
        <translation>
            <numerusform>%n cave</numerusform>
            <numerusform>%n caves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s)</source>
        <translation>
            <numerusform>%n coin</numerusform>
            <numerusform>%n coins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s)! Do come again, {seat}.</source>
        <translation>
            <numerusform>%n coin! Do come again, {seat}.</numerusform>
            <numerusform>%n coins! Do come again, {seat}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s)! You drive a hard bargain, {seat}.</source>
        <translation>
            <numerusform>%n coin! You drive a hard bargain, {seat}.</numerusform>
            <numerusform>%n coins! You drive a hard bargain, {seat}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n exert(s|)</source>
        <translation>
            <numerusform>%n exerts</numerusform>
            <numerusform>%n exert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n house(s)</source>
        <translation>
            <numerusform>%n house</numerusform>
            <numerusform>%n houses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lantern(s)</source>
        <translation>
            <numerusform>%n lantern</numerusform>
            <numerusform>%n lanterns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lantern(s) in all</source>
        <translation>
            <numerusform>%n lantern in all</numerusform>
            <numerusform>%n lanterns in all</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lantern(s), counting rerolls: exactly {odds}</source>
        <translation>
            <numerusform>%n lantern, counting rerolls: exactly {odds}</numerusform>
            <numerusform>%n lanterns, counting rerolls: exactly {odds}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lantern(s): {odds}</source>
        <translation>
            <numerusform>%n lantern: {odds}</numerusform>
            <numerusform>%n lanterns: {odds}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lantern(s): {odds}, or {better} if all exert</source>
        <translation>
            <numerusform>%n lantern: {odds}, or {better} if all exert</numerusform>
            <numerusform>%n lanterns: {odds}, or {better} if all exert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more lantern(s) would earn the reward at {needs}.</source>
        <translation>
            <numerusform>%n more lantern would earn the reward at {needs}.</numerusform>
            <numerusform>%n more lanterns would earn the reward at {needs}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more lantern(s) would turn a failure into a success.</source>
        <translation>
            <numerusform>%n more lantern would turn a failure into a success.</numerusform>
            <numerusform>%n more lanterns would turn a failure into a success.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n outpost(s)</source>
        <translation>
            <numerusform>%n outpost</numerusform>
            <numerusform>%n outposts</numerusform>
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
        <source>%n potion(s)</source>
        <translation>
            <numerusform>%n potion</numerusform>
            <numerusform>%n potions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pt(s)</source>
        <translation>
            <numerusform>%n pt</numerusform>
            <numerusform>%n pts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pt(s) each</source>
        <translation>
            <numerusform>%n pt each</numerusform>
            <numerusform>%n pts each</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pt(s)/{things}</source>
        <translation>
            <numerusform>%n pt/{things}</numerusform>
            <numerusform>%n pts/{things}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n reroll(s)</source>
        <translation>
            <numerusform>%n reroll</numerusform>
            <numerusform>%n rerolls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) to go</source>
        <translation>
            <numerusform>%n round to go</numerusform>
            <numerusform>%n rounds to go</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A bonus of %n lantern(s)</source>
        <translation>
            <numerusform>A bonus of %n lantern</numerusform>
            <numerusform>A bonus of %n lanterns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A fee of %n coin(s)</source>
        <translation>
            <numerusform>A fee of %n coin</numerusform>
            <numerusform>A fee of %n coins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A villager with a quill can train this recruit for %n coin(s).</source>
        <translation>
            <numerusform>A villager with a quill can train this recruit for %n coin.</numerusform>
            <numerusform>A villager with a quill can train this recruit for %n coins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Agree to %n coin(s)</source>
        <translation>
            <numerusform>Agree to %n coin</numerusform>
            <numerusform>Agree to %n coins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An offer of %n coin(s) is more than you need make.</source>
        <translation>
            <numerusform>An offer of %n coin is more than you need make.</numerusform>
            <numerusform>An offer of %n coins is more than you need make.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ask for %n coin(s)</source>
        <translation>
            <numerusform>Ask for %n coin</numerusform>
            <numerusform>Ask for %n coins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bought {item} from {seat} for %n coin(s)</source>
        <translation>
            <numerusform>Bought {item} from {seat} for %n coin</numerusform>
            <numerusform>Bought {item} from {seat} for %n coins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Claimed %n cave(s)</source>
        <translation>
            <numerusform>Claimed %n cave</numerusform>
            <numerusform>Claimed %n caves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Click to replace this row for %n coin(s).</source>
        <translation>
            <numerusform>Click to replace this row for %n coin.</numerusform>
            <numerusform>Click to replace this row for %n coins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Costs %n coin(s).</source>
        <translation>
            <numerusform>Costs %n coin.</numerusform>
            <numerusform>Costs %n coins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each cave that you add will then score %n point(s).</source>
        <translation>
            <numerusform>Each cave that you add will then score %n point.</numerusform>
            <numerusform>Each cave that you add will then score %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each good here scores %n point(s). Income: {income}.</source>
        <translation>
            <numerusform>Each good here scores %n point. Income: {income}.</numerusform>
            <numerusform>Each good here scores %n points. Income: {income}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each house that you add will then score %n more point(s).</source>
        <translation>
            <numerusform>Each house that you add will then score %n more point.</numerusform>
            <numerusform>Each house that you add will then score %n more points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each outpost that you add will then score %n more point(s).</source>
        <translation>
            <numerusform>Each outpost that you add will then score %n more point.</numerusform>
            <numerusform>Each outpost that you add will then score %n more points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each villager that you add will then score %n point(s).</source>
        <translation>
            <numerusform>Each villager that you add will then score %n point.</numerusform>
            <numerusform>Each villager that you add will then score %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each {item} that you add will then score %n more point(s).</source>
        <translation>
            <numerusform>Each {item} that you add will then score %n more point.</numerusform>
            <numerusform>Each {item} that you add will then score %n more points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ended %n step(s) down, on a space worth {points}.</source>
        <translation>
            <numerusform>Ended %n step down, on a space worth {points}.</numerusform>
            <numerusform>Ended %n steps down, on a space worth {points}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ended %n step(s) up, on a space worth {points}.</source>
        <translation>
            <numerusform>Ended %n step up, on a space worth {points}.</numerusform>
            <numerusform>Ended %n steps up, on a space worth {points}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exerting to reach {needs} would cost %n (injury|injuries).</source>
        <translation>
            <numerusform>Exerting to reach {needs} would cost %n injury.</numerusform>
            <numerusform>Exerting to reach {needs} would cost %n injuries.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Failed with %n lantern(s)</source>
        <translation>
            <numerusform>Failed with %n lantern</numerusform>
            <numerusform>Failed with %n lanterns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gained %n coin(s)</source>
        <translation>
            <numerusform>Gained %n coin</numerusform>
            <numerusform>Gained %n coins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gives %n potion(s) when built.</source>
        <translation>
            <numerusform>Gives %n potion when built.</numerusform>
            <numerusform>Gives %n potions when built.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gives %n reroll(s) in each exploration.</source>
        <translation>
            <numerusform>Gives %n reroll in each exploration.</numerusform>
            <numerusform>Gives %n rerolls in each exploration.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>If {seat} agrees, it saves you %n coin(s).</source>
        <translation>
            <numerusform>If {seat} agrees, it saves you %n coin.</numerusform>
            <numerusform>If {seat} agrees, it saves you %n coins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It brings %n potion(s), to heal those who exert.</source>
        <translation>
            <numerusform>It brings %n potion, to heal those who exert.</numerusform>
            <numerusform>It brings %n potions, to heal those who exert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It gives you {good} for your track: up to %n harvest(s).</source>
        <translation>
            <numerusform>It gives you {good} for your track: up to %n harvest.</numerusform>
            <numerusform>It gives you {good} for your track: up to %n harvests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is still yours, and may fetch %n coin(s) or more.</source>
        <translation>
            <numerusform>It is still yours, and may fetch %n coin or more.</numerusform>
            <numerusform>It is still yours, and may fetch %n coins or more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It keeps %n villager(s) ready for another action.</source>
        <translation>
            <numerusform>It keeps %n villager ready for another action.</numerusform>
            <numerusform>It keeps %n villagers ready for another action.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It keeps your %n coin(s) for other things.</source>
        <translation>
            <numerusform>It keeps your %n coin for other things.</numerusform>
            <numerusform>It keeps your %n coins for other things.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It may win a reward and a cave: {odds} to roll %n lantern(s).</source>
        <translation>
            <numerusform>It may win a reward and a cave: {odds} to roll %n lantern.</numerusform>
            <numerusform>It may win a reward and a cave: {odds} to roll %n lanterns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It may win goods or reputation: {odds} to roll %n lantern(s).</source>
        <translation>
            <numerusform>It may win goods or reputation: {odds} to roll %n lantern.</numerusform>
            <numerusform>It may win goods or reputation: {odds} to roll %n lanterns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It puts {good} in a slot worth %n point(s) each.</source>
        <translation>
            <numerusform>It puts {good} in a slot worth %n point each.</numerusform>
            <numerusform>It puts {good} in a slot worth %n points each.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It raises your reputation by %n step(s).</source>
        <translation>
            <numerusform>It raises your reputation by %n step.</numerusform>
            <numerusform>It raises your reputation by %n steps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It saves %n villager(s) from injury.</source>
        <translation>
            <numerusform>It saves %n villager from injury.</numerusform>
            <numerusform>It saves %n villagers from injury.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It saves you %n coin(s).</source>
        <translation>
            <numerusform>It saves you %n coin.</numerusform>
            <numerusform>It saves you %n coins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes you to %n coin(s), for buildings or a tie-break.</source>
        <translation>
            <numerusform>It takes you to %n coin, for buildings or a tie-break.</numerusform>
            <numerusform>It takes you to %n coins, for buildings or a tie-break.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes {card} before {seat} can build it for %n point(s).</source>
        <translation>
            <numerusform>It takes {card} before {seat} can build it for %n point.</numerusform>
            <numerusform>It takes {card} before {seat} can build it for %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It would sell {item} for %n coin(s).</source>
        <translation>
            <numerusform>It would sell {item} for %n coin.</numerusform>
            <numerusform>It would sell {item} for %n coins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its bonus is now %n point(s).</source>
        <translation>
            <numerusform>Its bonus is now %n point.</numerusform>
            <numerusform>Its bonus is now %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its income brings you %n coin(s) over the rounds that are left.</source>
        <translation>
            <numerusform>Its income brings you %n coin over the rounds that are left.</numerusform>
            <numerusform>Its income brings you %n coins over the rounds that are left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Laboured for %n coin(s)</source>
        <translation>
            <numerusform>Laboured for %n coin</numerusform>
            <numerusform>Laboured for %n coins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lost %n coin(s)</source>
        <translation>
            <numerusform>Lost %n coin</numerusform>
            <numerusform>Lost %n coins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Offer %n coin(s)</source>
        <translation>
            <numerusform>Offer %n coin</numerusform>
            <numerusform>Offer %n coins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Offer %n coin(s) for {seat}&apos;s {item}</source>
        <translation>
            <numerusform>Offer %n coin for {seat}&apos;s {item}</numerusform>
            <numerusform>Offer %n coins for {seat}&apos;s {item}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Offered %n coin(s) for {seat}&apos;s {item}</source>
        <translation>
            <numerusform>Offered %n coin for {seat}&apos;s {item}</numerusform>
            <numerusform>Offered %n coins for {seat}&apos;s {item}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On {roll} or more: %n lantern(s)</source>
        <translation>
            <numerusform>On {roll} or more: %n lantern</numerusform>
            <numerusform>On {roll} or more: %n lanterns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One item may be on sale here. Others click it to bid %n coin(s) or more.</source>
        <translation>
            <numerusform>One item may be on sale here. Others click it to bid %n coin or more.</numerusform>
            <numerusform>One item may be on sale here. Others click it to bid %n coins or more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Owning {item} adds %n lantern(s).</source>
        <translation>
            <numerusform>Owning {item} adds %n lantern.</numerusform>
            <numerusform>Owning {item} adds %n lanterns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pass for the round with %n villager(s) still ready?</source>
        <translation>
            <numerusform>Pass for the round with %n villager still ready?</numerusform>
            <numerusform>Pass for the round with %n villagers still ready?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passing would leave %n ready villager(s) with nothing done.</source>
        <translation>
            <numerusform>Passing would leave %n ready villager with nothing done.</numerusform>
            <numerusform>Passing would leave %n ready villagers with nothing done.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pay %n coin(s)</source>
        <translation>
            <numerusform>Pay %n coin</numerusform>
            <numerusform>Pay %n coins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Put on the track next, each {good} scores you %n point(s).</source>
        <translation>
            <numerusform>Put on the track next, each {good} scores you %n point.</numerusform>
            <numerusform>Put on the track next, each {good} scores you %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Put {good} on the track for %n point(s)</source>
        <translation>
            <numerusform>Put {good} on the track for %n point</numerusform>
            <numerusform>Put {good} on the track for %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Put {good} ×{count} on the track for %n point(s)</source>
        <translation>
            <numerusform>Put {good} ×{count} on the track for %n point</numerusform>
            <numerusform>Put {good} ×{count} on the track for %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Refuse %n coin(s)</source>
        <translation>
            <numerusform>Refuse %n coin</numerusform>
            <numerusform>Refuse %n coins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replace the houses on offer for %n coin(s)</source>
        <translation>
            <numerusform>Replace the houses on offer for %n coin</numerusform>
            <numerusform>Replace the houses on offer for %n coins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replace the outposts on offer for %n coin(s)</source>
        <translation>
            <numerusform>Replace the outposts on offer for %n coin</numerusform>
            <numerusform>Replace the outposts on offer for %n coins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rests %n villager(s) each round.</source>
        <translation>
            <numerusform>Rests %n villager each round.</numerusform>
            <numerusform>Rests %n villagers each round.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Round {number}: built {card}, worth %n point(s) in the end.</source>
        <translation>
            <numerusform>Round {number}: built {card}, worth %n point in the end.</numerusform>
            <numerusform>Round {number}: built {card}, worth %n points in the end.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Round {number}: came through “{title}” with %n lantern(s).</source>
        <translation>
            <numerusform>Round {number}: came through “{title}” with %n lantern.</numerusform>
            <numerusform>Round {number}: came through “{title}” with %n lanterns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Round {number}: put {good} ×{count} on the track for %n point(s).</source>
        <translation>
            <numerusform>Round {number}: put {good} ×{count} on the track for %n point.</numerusform>
            <numerusform>Round {number}: put {good} ×{count} on the track for %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scores %n extra point(s).</source>
        <translation>
            <numerusform>Scores %n extra point.</numerusform>
            <numerusform>Scores %n extra points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scores %n point(s) for each of these that you own: {things}.</source>
        <translation>
            <numerusform>Scores %n point for each of these that you own: {things}.</numerusform>
            <numerusform>Scores %n points for each of these that you own: {things}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Send two or more villagers to meet an encounter. %n cave(s) left to find.</source>
        <translation>
            <numerusform>Send two or more villagers to meet an encounter. %n cave left to find.</numerusform>
            <numerusform>Send two or more villagers to meet an encounter. %n caves left to find.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stand firm at %n coin(s)</source>
        <translation>
            <numerusform>Stand firm at %n coin</numerusform>
            <numerusform>Stand firm at %n coins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Succeeded with %n lantern(s)</source>
        <translation>
            <numerusform>Succeeded with %n lantern</numerusform>
            <numerusform>Succeeded with %n lanterns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n extra cave card(s).</source>
        <translation>
            <numerusform>Take %n extra cave card.</numerusform>
            <numerusform>Take %n extra cave cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That costs %n coin(s), and you have {funds}.</source>
        <translation>
            <numerusform>That costs %n coin, and you have {funds}.</numerusform>
            <numerusform>That costs %n coins, and you have {funds}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With {name} you have %n builder(s), to build more in a round.</source>
        <translation>
            <numerusform>With {name} you have %n builder, to build more in a round.</numerusform>
            <numerusform>With {name} you have %n builders, to build more in a round.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Worth %n point(s) now</source>
        <translation>
            <numerusform>Worth %n point now</numerusform>
            <numerusform>Worth %n points now</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are %n lantern(s) short of {needs}, and this die can do better.</source>
        <translation>
            <numerusform>You are %n lantern short of {needs}, and this die can do better.</numerusform>
            <numerusform>You are %n lanterns short of {needs}, and this die can do better.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are %n lantern(s) short of {needs}, too many for exertion.</source>
        <translation>
            <numerusform>You are %n lantern short of {needs}, too many for exertion.</numerusform>
            <numerusform>You are %n lanterns short of {needs}, too many for exertion.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are short of beds, and it rests %n more villager(s) a round.</source>
        <translation>
            <numerusform>You are short of beds, and it rests %n more villager a round.</numerusform>
            <numerusform>You are short of beds, and it rests %n more villagers a round.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You get %n more reroll(s) in every exploration.</source>
        <translation>
            <numerusform>You get %n more reroll in every exploration.</numerusform>
            <numerusform>You get %n more rerolls in every exploration.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You owe %n coin(s). Click cider or a potion to pay one of them with it.</source>
        <translation>
            <numerusform>You owe %n coin. Click cider or a potion to pay one of them with it.</numerusform>
            <numerusform>You owe %n coins. Click cider or a potion to pay one of them with it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You owe %n coin(s). You may pay one of them with cider or a potion.</source>
        <translation>
            <numerusform>You owe %n coin. You may pay one of them with cider or a potion.</numerusform>
            <numerusform>You owe %n coins. You may pay one of them with cider or a potion.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You will have %n villager(s) ready next round.</source>
        <translation>
            <numerusform>You will have %n villager ready next round.</numerusform>
            <numerusform>You will have %n villagers ready next round.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your buildings score %n point(s) for each villager.</source>
        <translation>
            <numerusform>Your buildings score %n point for each villager.</numerusform>
            <numerusform>Your buildings score %n points for each villager.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your buildings score %n point(s) for each {item}.</source>
        <translation>
            <numerusform>Your buildings score %n point for each {item}.</numerusform>
            <numerusform>Your buildings score %n points for each {item}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your next offer must be at least %n coin(s), and you have {funds}.</source>
        <translation>
            <numerusform>Your next offer must be at least %n coin, and you have {funds}.</numerusform>
            <numerusform>Your next offer must be at least %n coins, and you have {funds}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your party starts this choice with %n lantern(s).</source>
        <translation>
            <numerusform>Your party starts this choice with %n lantern.</numerusform>
            <numerusform>Your party starts this choice with %n lanterns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Build more beds, or keep cider and potions. A villager missed a whole round %n time(s).</source>
        <translation>
            <numerusform>Build more beds, or keep cider and potions. A villager missed a whole round %n time.</numerusform>
            <numerusform>Build more beds, or keep cider and potions. A villager missed a whole round %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Build outposts in the caves that you find. %n cave(s) stayed empty.</source>
        <translation>
            <numerusform>Build outposts in the caves that you find. %n cave stayed empty.</numerusform>
            <numerusform>Build outposts in the caves that you find. %n caves stayed empty.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gather more goods, and more kinds of them. {seat} scored %n more on the track.</source>
        <translation>
            <numerusform>Gather more goods, and more kinds of them. {seat} scored %n more on the track.</numerusform>
            <numerusform>Gather more goods, and more kinds of them. {seat} scored %n more on the track.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Harvest before the end. You left {good} ×{count} on your buildings, worth %n point(s).</source>
        <translation>
            <numerusform>Harvest before the end. You left {good} ×{count} on your buildings, worth %n point.</numerusform>
            <numerusform>Harvest before the end. You left {good} ×{count} on your buildings, worth %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hold back plentiful goods such as {good} for a later slot. The same goods in the best order score %n more, though income comes later.</source>
        <translation>
            <numerusform>Hold back plentiful goods such as {good} for a later slot. The same goods in the best order score %n more, though income comes later.</numerusform>
            <numerusform>Hold back plentiful goods such as {good} for a later slot. The same goods in the best order score %n more, though income comes later.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep a builder ready for the last round. The {coins} coins that you had left would have paid for {card}, worth %n point(s).</source>
        <translation>
            <numerusform>Keep a builder ready for the last round. The {coins} coins that you had left would have paid for {card}, worth %n point.</numerusform>
            <numerusform>Keep a builder ready for the last round. The {coins} coins that you had left would have paid for {card}, worth %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make kinder choices in the caves. {seat} scored %n more for reputation.</source>
        <translation>
            <numerusform>Make kinder choices in the caves. {seat} scored %n more for reputation.</numerusform>
            <numerusform>Make kinder choices in the caves. {seat} scored %n more for reputation.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Save up for a star house that suits your village. {seat} scored %n more in card bonuses.</source>
        <translation>
            <numerusform>Save up for a star house that suits your village. {seat} scored %n more in card bonuses.</numerusform>
            <numerusform>Save up for a star house that suits your village. {seat} scored %n more in card bonuses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Send more villagers down, or choose lower. Your parties failed in {failed} of %n encounter(s).</source>
        <translation>
            <numerusform>Send more villagers down, or choose lower. Your parties failed in {failed} of %n encounter.</numerusform>
            <numerusform>Send more villagers down, or choose lower. Your parties failed in {failed} of %n encounters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card} is worth %n point(s) as things stand.</source>
        <translation>
            <numerusform>{card} is worth %n point as things stand.</numerusform>
            <numerusform>{card} is worth %n points as things stand.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{kind}, %n coin(s).{effects}</source>
        <translation>
            <numerusform>{kind}, %n coin.{effects}</numerusform>
            <numerusform>{kind}, %n coins.{effects}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} builds {card} for %n coin(s)</source>
        <translation>
            <numerusform>{name} builds {card} for %n coin</numerusform>
            <numerusform>{name} builds {card} for %n coins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} built {card} for %n coin(s)</source>
        <translation>
            <numerusform>{name} built {card} for %n coin</numerusform>
            <numerusform>{name} built {card} for %n coins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} can roll %n lantern(s) in the caves.</source>
        <translation>
            <numerusform>{name} can roll %n lantern in the caves.</numerusform>
            <numerusform>{name} can roll %n lanterns in the caves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} rolled {die}: %n lantern(s)</source>
        <translation>
            <numerusform>{name} rolled {die}: %n lantern</numerusform>
            <numerusform>{name} rolled {die}: %n lanterns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} trained {recruit} for %n coin(s)</source>
        <translation>
            <numerusform>{name} trained {recruit} for %n coin</numerusform>
            <numerusform>{name} trained {recruit} for %n coins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} trains {recruit} for %n coin(s)</source>
        <translation>
            <numerusform>{name} trains {recruit} for %n coin</numerusform>
            <numerusform>{name} trains {recruit} for %n coins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} · {kind} · %n coin(s)</source>
        <translation>
            <numerusform>{name} · {kind} · %n coin</numerusform>
            <numerusform>{name} · {kind} · %n coins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name}&apos;s die could gain up to %n lantern(s).</source>
        <translation>
            <numerusform>{name}&apos;s die could gain up to %n lantern.</numerusform>
            <numerusform>{name}&apos;s die could gain up to %n lanterns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{seat} asked for %n coin(s)</source>
        <translation>
            <numerusform>{seat} asked for %n coin</numerusform>
            <numerusform>{seat} asked for %n coins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{seat} brewed %n potion(s)</source>
        <translation>
            <numerusform>{seat} brewed %n potion</numerusform>
            <numerusform>{seat} brewed %n potions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{seat} can afford to pay up to %n coin(s).</source>
        <translation>
            <numerusform>{seat} can afford to pay up to %n coin.</numerusform>
            <numerusform>{seat} can afford to pay up to %n coins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{seat} has %n villager(s) ready</source>
        <translation>
            <numerusform>{seat} has %n villager ready</numerusform>
            <numerusform>{seat} has %n villagers ready</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{seat} offers %n coin(s) for your {item}, and can go no higher.</source>
        <translation>
            <numerusform>{seat} offers %n coin for your {item}, and can go no higher.</numerusform>
            <numerusform>{seat} offers %n coins for your {item}, and can go no higher.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{seat} offers %n coin(s) for your {item}. Agree, refuse or ask for more.</source>
        <translation>
            <numerusform>{seat} offers %n coin for your {item}. Agree, refuse or ask for more.</numerusform>
            <numerusform>{seat} offers %n coins for your {item}. Agree, refuse or ask for more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{seat} offers %n coin(s) for your {item}. Click a coin to ask for more.</source>
        <translation>
            <numerusform>{seat} offers %n coin for your {item}. Click a coin to ask for more.</numerusform>
            <numerusform>{seat} offers %n coins for your {item}. Click a coin to ask for more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{seat} took an income of %n coin(s)</source>
        <translation>
            <numerusform>{seat} took an income of %n coin</numerusform>
            <numerusform>{seat} took an income of %n coins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{seat} wants %n coin(s) for {item}.</source>
        <translation>
            <numerusform>{seat} wants %n coin for {item}.</numerusform>
            <numerusform>{seat} wants %n coins for {item}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{seat} wants %n coin(s) for {item}. Agree, refuse or offer less.</source>
        <translation>
            <numerusform>{seat} wants %n coin for {item}. Agree, refuse or offer less.</numerusform>
            <numerusform>{seat} wants %n coins for {item}. Agree, refuse or offer less.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{seat} wants %n coin(s) for {item}. Click a coin to offer less.</source>
        <translation>
            <numerusform>{seat} wants %n coin for {item}. Click a coin to offer less.</numerusform>
            <numerusform>{seat} wants %n coins for {item}. Click a coin to offer less.</numerusform>
        </translation>
    </message>
</context>
</TS>
