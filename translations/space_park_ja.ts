<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP">
<context>
    <name>space_park</name>
    <message numerus="yes">
        <source>%n in hand</source>
        <translation>
            <numerusform>手札%n枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n in hand · first player</source>
        <translation>
            <numerusform>手札%n枚・ファーストプレーヤー</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pass(es)</source>
        <translation>
            <numerusform>急行パス%n枚</numerusform>
        </translation>
    </message>
    <message>
        <source>+1 XP for each {type} badge</source>
        <translation>{type}のバッジ
1枚につき+1点</translation>
    </message>
    <message>
        <source>2018 edition, with our badges</source>
        <translation>2018年版（独自バッジ）</translation>
    </message>
    <message>
        <source>A Forbidden badge counts as every type.</source>
        <translation>禁断のバッジは、どのタイプとしても扱います。</translation>
    </message>
    <message>
        <source>A Forbidden badge, or the same type twice running, advances every rocket. Any other badge moves Scout.</source>
        <translation>禁断のバッジか、直前と同じタイプが出ると、ロケットがすべて進みます。それ以外のバッジでは偵察ロボが動きます。</translation>
    </message>
    <message>
        <source>A badge has at most one ability.</source>
        <translation>バッジに付けられる能力は1つまでです。</translation>
    </message>
    <message>
        <source>A discount must take off at least one crystal.</source>
        <translation>割引ではクリスタルを1個以上減らしてください。</translation>
    </message>
    <message>
        <source>A secret badge</source>
        <translation>非公開のバッジ</translation>
    </message>
    <message>
        <source>Anyone may use it to visit {place}. Its next stop is {landing}.</source>
        <translation>誰でもこれに乗って{place}を訪問できます。次の着陸先は{landing}です。</translation>
    </message>
    <message>
        <source>Astral Arcade</source>
        <translation>アストラルアーケード</translation>
    </message>
    <message>
        <source>Badge abilities</source>
        <translation>バッジの能力</translation>
    </message>
    <message>
        <source>Badge deck</source>
        <translation>バッジの山札</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>バッジ</translation>
    </message>
    <message>
        <source>Badges are completed by visiting {place}.</source>
        <translation>バッジは{place}を訪問して達成します。</translation>
    </message>
    <message>
        <source>Badges are drawn from here.</source>
        <translation>バッジはここから引きます。</translation>
    </message>
    <message>
        <source>Beacon Tender</source>
        <translation>灯台守</translation>
    </message>
    <message>
        <source>Before you visit, spend a pass to move any rocket to the next free destination.</source>
        <translation>訪問の前に急行パスを使うと、好きなロケットを次の空いた目的地へ進められます。</translation>
    </message>
    <message>
        <source>Can pay</source>
        <translation>支払える</translation>
    </message>
    <message>
        <source>Celestial</source>
        <translation>セレスティアル</translation>
    </message>
    <message>
        <source>Celestial Seas</source>
        <translation>セレスティアルシー</translation>
    </message>
    <message>
        <source>Click to look through them.</source>
        <translation>クリックすると中身を確認できます。</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>封鎖中</translation>
    </message>
    <message>
        <source>Comet Rider</source>
        <translation>彗星乗り</translation>
    </message>
    <message>
        <source>Complete a badge</source>
        <translation>バッジを1枚達成</translation>
    </message>
    <message>
        <source>Complete {badge}: pay {cost}, gain {points} XP</source>
        <translation>「{badge}」を達成：支払いは{cost}、{points}点を獲得</translation>
    </message>
    <message>
        <source>Completed badges</source>
        <translation>達成したバッジ</translation>
    </message>
    <message>
        <source>Completed {badge} for {points} XP</source>
        <translation>「{badge}」を達成して{points}点を得た</translation>
    </message>
    <message>
        <source>Completing {badge} will make {other} cheaper.</source>
        <translation>「{badge}」を達成すれば、「{other}」が安くなります。</translation>
    </message>
    <message>
        <source>Control Scout, gain {goods}</source>
        <translation>偵察ロボを操作＋{goods}</translation>
    </message>
    <message>
        <source>Controller</source>
        <translation>コントローラー</translation>
    </message>
    <message>
        <source>Cosmic</source>
        <translation>コズミック</translation>
    </message>
    <message>
        <source>Cosmic Canyon</source>
        <translation>コズミックキャニオン</translation>
    </message>
    <message>
        <source>Could no longer pay, so did nothing</source>
        <translation>支払えなくなったため、何もしなかった</translation>
    </message>
    <message>
        <source>Crystals are paid for you when you make a visit.</source>
        <translation>クリスタルは訪問したときに自動で支払われます。</translation>
    </message>
    <message>
        <source>Crystals fused</source>
        <translation>クリスタルの変換</translation>
    </message>
    <message>
        <source>Crystals pay for badges, and break a tie.</source>
        <translation>クリスタルはバッジの支払いに使い、同点のときの決め手にもなります。</translation>
    </message>
    <message>
        <source>Deep Voyager</source>
        <translation>深海の航海者</translation>
    </message>
    <message>
        <source>Destinations</source>
        <translation>目的地</translation>
    </message>
    <message>
        <source>Drag Scout to another destination. Every visit there will earn you a bonus.</source>
        <translation>偵察ロボを別の目的地へドラッグしてください。そこへの訪問があるたびにボーナスが入ります。</translation>
    </message>
    <message>
        <source>Drag the badge you want to complete to {place}.</source>
        <translation>達成するバッジを{place}へドラッグしてください。</translation>
    </message>
    <message>
        <source>Draw a badge, then keep it or swap it for a face-up one.</source>
        <translation>バッジを1枚引き、手札に加えるか、表向きの1枚と交換します。</translation>
    </message>
    <message>
        <source>Draw from the deck</source>
        <translation>山札から引く</translation>
    </message>
    <message>
        <source>Drew a badge</source>
        <translation>バッジを1枚引いた</translation>
    </message>
    <message>
        <source>Drew {badge}</source>
        <translation>「{badge}」を引いた</translation>
    </message>
    <message>
        <source>Drop one of your own passes on the rocket that you want to move.</source>
        <translation>自分の急行パスを、動かしたいロケットの上に置いてください。</translation>
    </message>
    <message>
        <source>Dune Rover</source>
        <translation>砂丘のローバー</translation>
    </message>
    <message>
        <source>Eclipse Seeker</source>
        <translation>日食ハンター</translation>
    </message>
    <message>
        <source>Ember Camper</source>
        <translation>たき火キャンパー</translation>
    </message>
    <message>
        <source>Everyone saw this badge being taken.</source>
        <translation>このバッジを取ったことは全員が知っています。</translation>
    </message>
    <message>
        <source>Exactly one entry must have the action “{id}”.</source>
        <translation>アクションが「{id}」の項目は、ちょうど1つ必要です。</translation>
    </message>
    <message>
        <source>Explore Points (XP)</source>
        <translation>探検ポイント</translation>
    </message>
    <message>
        <source>Face up: {badges}</source>
        <translation>表向き：{badges}</translation>
    </message>
    <message>
        <source>Face-up badges</source>
        <translation>表向きのバッジ</translation>
    </message>
    <message>
        <source>Fast Travel passes</source>
        <translation>急行パス</translation>
    </message>
    <message>
        <source>First Contact</source>
        <translation>未知との出会い</translation>
    </message>
    <message>
        <source>Flare Tamer</source>
        <translation>フレア使い</translation>
    </message>
    <message>
        <source>Forbidden</source>
        <translation>禁断</translation>
    </message>
    <message>
        <source>From {seat}</source>
        <translation>{seat}から</translation>
    </message>
    <message>
        <source>Fusion Falls</source>
        <translation>フュージョンフォールズ</translation>
    </message>
    <message>
        <source>Gain {goods}</source>
        <translation>{goods}を獲得</translation>
    </message>
    <message>
        <source>Spending passes too freely</source>
        <translation>急行パスを気軽に使いすぎる</translation>
    </message>
    <message>
        <source>Starting the last round while a rival can overtake you</source>
        <translation>相手に逆転の目があるのに最終ラウンドに入る</translation>
    </message>
    <message>
        <source>Steer a rocket to {place} before the end. You had the crystals for {badge}, worth {points} XP.</source>
        <translation>終了前にロケットを{place}へ回しましょう。{points}点になる「{badge}」のクリスタルはそろっていました。</translation>
    </message>
    <message>
        <source>Take the Controller at {place}, and send Scout ahead of you. Your visits paid rivals {count} times.</source>
        <translation>{place}でコントローラーを取り、自分の行き先へ偵察ロボを送りましょう。訪問で相手にボーナスを{count}回与えました。</translation>
    </message>
    <message>
        <source>Taking another badge before finishing those in hand</source>
        <translation>手持ちのバッジを達成しないうちに次のバッジを取る</translation>
    </message>
    <message>
        <source>Tapping XP brings the turn to that player. Next player is needed only to count every round.</source>
        <translation>得点をタップすると、手番がその人まで進みます。「次の人へ」は、ラウンドを正確に数えたいときだけ押します。</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>ゲーム終了です。</translation>
    </message>
    <message>
        <source>XP gained on your turn</source>
        <translation>手番で得た点</translation>
    </message>
    <message>
        <source>XP to reach</source>
        <translation>目標の点</translation>
    </message>
    <message>
        <source>XP, of the {target} needed</source>
        <translation>探検ポイント（目標は{target}点）</translation>
    </message>
    <message>
        <source>You can take {badge}, worth {points} XP, and you have its crystals.</source>
        <translation>{points}点になる「{badge}」を取れます。必要なクリスタルはそろっています。</translation>
    </message>
    <message>
        <source>{badge} adds 1 XP to each later {type} badge.</source>
        <translation>「{badge}」の能力で、以後は{type}のバッジが1点ずつ高くなります。</translation>
    </message>
    <message>
        <source>{badge} makes later {type} badges cheaper.</source>
        <translation>「{badge}」の能力で、以後は{type}のバッジが安くなります。</translation>
    </message>
    <message>
        <source>{badge} makes {other} cheaper.</source>
        <translation>「{badge}」の能力で、「{other}」が安くなります。</translation>
    </message>
    <message>
        <source>Drag a rocket onward to visit the place it leaves, or click a lit poster.</source>
        <translation>ロケットを先へドラッグするか、光っているポスターをクリックしてください。停泊中の場所を訪問します。</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left. If Scout has none to turn before you reach {target} XP, you lose.</source>
        <translation>
            <numerusform>残り%n枚。{target}点に届く前に偵察ロボのめくるカードがなくなると負けです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n visit(s) to {place} × {each} XP</source>
        <translation>
            <numerusform>{place}を%n回訪問×{each}点</numerusform>
        </translation>
    </message>
    <message>
        <source>+1 XP for each</source>
        <translation>1枚ごとに+1点</translation>
    </message>
    <message>
        <source>A Forbidden badge counts as every type. Leave out XP tokens that only mark an ability.</source>
        <translation>禁断のバッジは、どのタイプとしても数えます。能力の得点の目印に取ったトークンは、二重に数えないでください。</translation>
    </message>
    <message>
        <source>A Forbidden badge: every rocket advances</source>
        <translation>禁断のバッジ：ロケットがすべて進む</translation>
    </message>
    <message>
        <source>A badge has at most one of this and the two abilities below.</source>
        <translation>バッジが持てる能力は、これと下の2つのうち1つだけです。</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>アクション</translation>
    </message>
    <message>
        <source>After each of your turns, Scout turns over a badge</source>
        <translation>手番が終わるたびに、偵察ロボがバッジを1枚めくります</translation>
    </message>
    <message>
        <source>After each turn, turn over the top badge and tap its type</source>
        <translation>手番が終わるたびに山札のバッジを1枚めくり、そのタイプをタップ</translation>
    </message>
    <message>
        <source>Another badge in hand gives your crystals more ways to score.</source>
        <translation>手札のバッジが増えれば、クリスタルの使い道が広がります。</translation>
    </message>
    <message>
        <source>At Scout&apos;s destination, the Controller&apos;s holder takes 1 Sun or 1 pass before anyone&apos;s action.</source>
        <translation>偵察ロボのいる目的地では、誰が訪問しても、アクションの前にコントローラーの持ち主がサン1個か急行パス1枚をもらいます。</translation>
    </message>
    <message>
        <source>Badges completed</source>
        <translation>達成したバッジ</translation>
    </message>
    <message>
        <source>Badges left in the deck</source>
        <translation>山札に残っているバッジ</translation>
    </message>
    <message>
        <source>By the rules, whoever last looked up at the stars starts.</source>
        <translation>ルールでは、いちばん最近星を眺めた人から始めます。</translation>
    </message>
    <message>
        <source>Choose a destination with a rocket to visit, or first spend a pass to move a rocket.</source>
        <translation>ロケットのある目的地から、訪問する場所を選んでください。その前に急行パスでロケットを動かすこともできます。</translation>
    </message>
    <message>
        <source>Choose a destination with a rocket to visit.</source>
        <translation>ロケットのある目的地から、訪問する場所を選んでください。</translation>
    </message>
    <message>
        <source>Choose another destination for Scout. Every visit there will earn you a bonus.</source>
        <translation>偵察ロボを送る別の目的地を選んでください。そこへの訪問があるたびにボーナスが入ります。</translation>
    </message>
    <message>
        <source>Choose the badge first, and gather only what it costs. {count} crystals were never spent.</source>
        <translation>先にバッジを決めて、必要な分だけ集めましょう。クリスタルが{count}個余りました。</translation>
    </message>
    <message>
        <source>Choose the badge to complete.</source>
        <translation>達成するバッジを選んでください。</translation>
    </message>
    <message>
        <source>Choosing a badge that pays less for the crystals that it still needs</source>
        <translation>足りないクリスタルのわりに得点の低いバッジを選ぶ</translation>
    </message>
    <message>
        <source>Closes {place}</source>
        <translation>{place}を封鎖</translation>
    </message>
    <message>
        <source>Completing badges in the wrong order</source>
        <translation>バッジを達成する順番を誤る</translation>
    </message>
    <message>
        <source>Control Scout</source>
        <translation>偵察ロボを操作</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>コスト</translation>
    </message>
    <message>
        <source>Costs less</source>
        <translation>安くなる数</translation>
    </message>
    <message>
        <source>Count by category</source>
        <translation>項目ごとに数える</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>得点カウンター</translation>
    </message>
    <message>
        <source>Crystals held</source>
        <translation>手持ちのクリスタル</translation>
    </message>
    <message>
        <source>Discount</source>
        <translation>割引</translation>
    </message>
    <message>
        <source>Drag a rocket onward to visit the place it leaves, or first drag a pass onto a rocket.</source>
        <translation>ロケットを先へドラッグして、停泊中の場所を訪問してください。その前に急行パスも使えます。</translation>
    </message>
    <message>
        <source>Each player begins with</source>
        <translation>最初の持ち物</translation>
    </message>
    <message>
        <source>Easier (3 XP fewer to win)</source>
        <translation>やさしい（目標が3点低い）</translation>
    </message>
    <message>
        <source>Every rocket advances</source>
        <translation>ロケットがすべて進む</translation>
    </message>
    <message>
        <source>First spend any passes. Each moves any one rocket to the next free destination.</source>
        <translation>急行パスを使うなら最初です。1枚につき、好きなロケット1機が次の空いた目的地へ進みます。</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>獲得</translation>
    </message>
    <message>
        <source>Gain at once</source>
        <translation>すぐに獲得</translation>
    </message>
    <message>
        <source>Gain crystals</source>
        <translation>クリスタルを獲得</translation>
    </message>
    <message>
        <source>Gain {goods} now</source>
        <translation>即時：{goods}</translation>
    </message>
    <message>
        <source>Gained {goods}</source>
        <translation>{goods}を得た</translation>
    </message>
    <message>
        <source>Gather the crystals shown down the left of a badge, then visit {place}. None was completed this time.</source>
        <translation>バッジの左側にあるクリスタルを集めて、{place}を訪問しましょう。今回は1枚も達成できませんでした。</translation>
    </message>
    <message>
        <source>Give each player {goods} and one secret badge from the shuffled deck.</source>
        <translation>バッジの山札をよく混ぜ、全員に伏せたバッジ1枚と{goods}を配ります。</translation>
    </message>
    <message>
        <source>Hand out the first player marker. It stays with that player all game.</source>
        <translation>ファーストプレーヤーマーカーを渡します。ゲーム中に持ち主は変わりません。</translation>
    </message>
    <message>
        <source>Harder (3 XP more to win)</source>
        <translation>むずかしい（目標が3点高い）</translation>
    </message>
    <message>
        <source>I drew from the deck</source>
        <translation>自分で山札から引いた</translation>
    </message>
    <message>
        <source>If you can pay, drag a badge here</source>
        <translation>支払えるバッジをここへドラッグ</translation>
    </message>
    <message>
        <source>In the supply: {count}</source>
        <translation>サプライの残り：{count}</translation>
    </message>
    <message>
        <source>It avoids Scout, who would pay {seat} a bonus.</source>
        <translation>偵察ロボを避けるので、{seat}にボーナスを与えずに済みます。</translation>
    </message>
    <message>
        <source>It brings {badge} closer: you then need only {goods}.</source>
        <translation>「{badge}」に近づき、足りないのは{goods}だけになります。</translation>
    </message>
    <message>
        <source>It completes {badge} for {points} XP.</source>
        <translation>「{badge}」を達成して、{points}点を得られます。</translation>
    </message>
    <message>
        <source>It costs a turn, but gives you one more badge to choose from.</source>
        <translation>手番は1回減りますが、選べるバッジが1枚増えます。</translation>
    </message>
    <message>
        <source>It costs more crystals than the supply holds.</source>
        <translation>コストがサプライのクリスタルの数を超えています。</translation>
    </message>
    <message>
        <source>It does not end the game while {seat} can overtake you with {badge}.</source>
        <translation>{seat}が「{badge}」で逆転できるうちは、ゲームを終わらせずにおけます。</translation>
    </message>
    <message numerus="yes">
        <source>It gains %n pass(es), to bring a rocket to where you need it.</source>
        <translation>
            <numerusform>急行パス%n枚を得て、ロケットを必要な場所へ進められるようになります。</numerusform>
        </translation>
    </message>
    <message>
        <source>It gains you nothing that you can use, but does no harm.</source>
        <translation>役に立つものは得られませんが、損もしません。</translation>
    </message>
    <message>
        <source>It gains {goods}, which would go towards the face-up {badge}.</source>
        <translation>{goods}を得られます。表向きの「{badge}」のコストに使えます。</translation>
    </message>
    <message>
        <source>It gains {goods}, which {place} can turn into XP.</source>
        <translation>{goods}を得られます。{place}で得点に換えられます。</translation>
    </message>
    <message>
        <source>It gets you {badge}, which is enough to take you to {total} XP.</source>
        <translation>「{badge}」が手に入ります。達成すれば合計{total}点に届きます。</translation>
    </message>
    <message>
        <source>It gets you {badge}, worth {points} XP, and you have its crystals.</source>
        <translation>{points}点になる「{badge}」が手に入ります。必要なクリスタルはそろっています。</translation>
    </message>
    <message>
        <source>It gets you {badge}, worth {points} XP, which still needs {goods}.</source>
        <translation>{points}点になる「{badge}」が手に入ります。足りないのは{goods}です。</translation>
    </message>
    <message>
        <source>It gives you a choice of badges, such as {badge} for {points} XP.</source>
        <translation>{points}点になる「{badge}」などから、バッジを選べます。</translation>
    </message>
    <message>
        <source>It is all that {badge} still needs, for {points} XP.</source>
        <translation>これで、{points}点になる「{badge}」のコストがそろいます。</translation>
    </message>
    <message>
        <source>It keeps crystals that you need for {badge}.</source>
        <translation>「{badge}」に必要なクリスタルを残せます。</translation>
    </message>
    <message>
        <source>It keeps your crystals, which break a tie.</source>
        <translation>同点のときに勝敗を決めるクリスタルを残せます。</translation>
    </message>
    <message>
        <source>It keeps {badge} from {seat}, who has the crystals for it.</source>
        <translation>クリスタルがそろっている{seat}に、「{badge}」を渡さずに済みます。</translation>
    </message>
    <message>
        <source>It keeps {place} out of reach of {seat}, who may be ready to score.</source>
        <translation>得点の準備ができていそうな{seat}を、{place}に行かせずに済みます。</translation>
    </message>
    <message>
        <source>It keeps {seat} from ending the game at {place}.</source>
        <translation>{seat}が{place}でゲームを終わらせるのを防げます。</translation>
    </message>
    <message>
        <source>It keeps {seat} from reaching {place} to complete {badge}.</source>
        <translation>{seat}が{place}で「{badge}」を達成するのを防げます。</translation>
    </message>
    <message>
        <source>It leaves a rocket at {place}, for your next badge.</source>
        <translation>{place}にロケットが停まるので、次のバッジを狙えます。</translation>
    </message>
    <message>
        <source>It leaves a rocket at {place}, where you can complete {badge}.</source>
        <translation>{place}にロケットが停まるので、「{badge}」の達成を狙えます。</translation>
    </message>
    <message>
        <source>It leaves a rocket at {place}, which has what {badge} needs.</source>
        <translation>「{badge}」に必要なものが取れる{place}に、ロケットが停まります。</translation>
    </message>
    <message>
        <source>It leaves a rocket with Scout, where any visit pays you a bonus.</source>
        <translation>偵察ロボのいる場所にロケットが停まり、誰が訪問してもボーナスが入ります。</translation>
    </message>
    <message>
        <source>It leaves no rocket at {place} for {seat} to take the Controller.</source>
        <translation>{place}にロケットを残さないので、{seat}はコントローラーを取りにくくなります。</translation>
    </message>
    <message>
        <source>It leaves no rocket at {place} for {seat}, whose hand is empty.</source>
        <translation>手札のない{seat}が行きたい{place}に、ロケットを残しません。</translation>
    </message>
    <message>
        <source>It leaves no rocket at {place}, which {seat} needs for {badge}.</source>
        <translation>{seat}が「{badge}」のために行きたい{place}に、ロケットを残しません。</translation>
    </message>
    <message>
        <source>It leaves the rockets at {places}.</source>
        <translation>ロケットの配置を{places}にできます。</translation>
    </message>
    <message>
        <source>It leaves {place} within reach of your passes, for {badge}.</source>
        <translation>急行パスで{place}に届く配置になり、「{badge}」を狙えます。</translation>
    </message>
    <message>
        <source>It lets you complete {badge} this turn, for {points} XP.</source>
        <translation>この手番で「{badge}」を達成して、{points}点を得られます。</translation>
    </message>
    <message>
        <source>It needs no badge, and takes you to {total} XP.</source>
        <translation>バッジを使わずに得点でき、合計{total}点になります。</translation>
    </message>
    <message>
        <source>It needs {wanted} entries, not {count}.</source>
        <translation>項目は{wanted}個必要ですが、{count}個あります。</translation>
    </message>
    <message>
        <source>It takes you to {total} XP, and makes this round the last.</source>
        <translation>合計{total}点になり、このラウンドが最後になります。</translation>
    </message>
    <message>
        <source>It takes you to {total} XP, which wins the game.</source>
        <translation>合計{total}点になり、勝利が決まります。</translation>
    </message>
    <message>
        <source>It takes {goods} from {seat}, who has {points} XP.</source>
        <translation>{points}点を持つ{seat}から、{goods}を取れます。</translation>
    </message>
    <message>
        <source>It wins the tie-break against {seat}.</source>
        <translation>{seat}と同点ですが、タイブレークで勝てます。</translation>
    </message>
    <message>
        <source>Its holder gains 1 Sun or 1 pass whenever anyone visits Scout&apos;s destination.</source>
        <translation>偵察ロボのいる目的地を誰かが訪問するたびに、持ち主はサン1個か急行パス1枚を受け取ります。</translation>
    </message>
    <message>
        <source>Jelly Drifter</source>
        <translation>クラゲの旅人</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>手札に加える</translation>
    </message>
    <message>
        <source>Keep the badge you drew, or swap it for a face-up one.</source>
        <translation>引いたバッジを手札に加えるか、表向きの1枚と交換してください。</translation>
    </message>
    <message>
        <source>Keep the drawn badge</source>
        <translation>引いたバッジを手札に加える</translation>
    </message>
    <message>
        <source>Kept the drawn badge</source>
        <translation>引いたバッジを手札に加えた</translation>
    </message>
    <message>
        <source>Lantern Bearer</source>
        <translation>ランタンの案内人</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>最終ラウンド</translation>
    </message>
    <message>
        <source>Last round!</source>
        <translation>最終ラウンド！</translation>
    </message>
    <message>
        <source>Last round! Still to play after {seat}: {seats}</source>
        <translation>最終ラウンド！
{seat}のあとに残る手番：{seats}</translation>
    </message>
    <message>
        <source>Leaving the next player a rocket where they need one</source>
        <translation>次のプレイヤーが行きたい場所にロケットを残す</translation>
    </message>
    <message>
        <source>Leaving the rockets badly placed for your next turn</source>
        <translation>自分の次の手番に不都合な場所へロケットを残す</translation>
    </message>
    <message>
        <source>Level on XP and crystals, so the later in turn order wins.</source>
        <translation>得点もクリスタルも同じため、手番が遅い人の勝ちです。</translation>
    </message>
    <message>
        <source>Level on XP, so the most crystals wins.</source>
        <translation>同点のため、クリスタルの多い人の勝ちです。</translation>
    </message>
    <message>
        <source>Lunar</source>
        <translation>ルナー</translation>
    </message>
    <message>
        <source>Lunar Woods</source>
        <translation>ルナーウッズ</translation>
    </message>
    <message>
        <source>Making the less useful of the visits on offer</source>
        <translation>行ける中で得の少ない目的地を訪問する</translation>
    </message>
    <message>
        <source>Mesa Mapper</source>
        <translation>台地の測量士</translation>
    </message>
    <message>
        <source>Meteor Miner</source>
        <translation>隕石掘り</translation>
    </message>
    <message>
        <source>Misjudging which badge suits you</source>
        <translation>自分に合うバッジを見誤る</translation>
    </message>
    <message>
        <source>Misjudging which rocket to send on with a pass</source>
        <translation>急行パスで動かすロケットを見誤る</translation>
    </message>
    <message>
        <source>Missing a chance to reach the target score</source>
        <translation>目標の得点に届く機会を逃す</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>ムーン</translation>
    </message>
    <message>
        <source>Moon Walker</source>
        <translation>月面の散歩者</translation>
    </message>
    <message>
        <source>Moon crystals</source>
        <translation>ムーンクリスタル</translation>
    </message>
    <message>
        <source>Moth Whisperer</source>
        <translation>月夜の蛾の友</translation>
    </message>
    <message>
        <source>Move all three rockets one tile clockwise</source>
        <translation>3機のロケットを時計回りに1つずつ進める</translation>
    </message>
    <message>
        <source>Move the rocket from {place} to {landing} and do nothing else</source>
        <translation>ロケットを{place}から{landing}へ進めるだけで終える</translation>
    </message>
    <message>
        <source>Next player</source>
        <translation>次の人へ</translation>
    </message>
    <message>
        <source>Night Owl</source>
        <translation>夜ふかしフクロウ</translation>
    </message>
    <message>
        <source>No ability</source>
        <translation>能力なし</translation>
    </message>
    <message>
        <source>No badge that rewards a type</source>
        <translation>タイプで加点するバッジはありません</translation>
    </message>
    <message>
        <source>No badge was completed</source>
        <translation>達成したバッジはありません</translation>
    </message>
    <message>
        <source>No badge was left to take</source>
        <translation>取れるバッジは残っていなかった</translation>
    </message>
    <message>
        <source>No badges in hand. Visit {place} to take one.</source>
        <translation>手札にバッジがありません。{place}を訪問すると手に入ります。</translation>
    </message>
    <message>
        <source>No card is left. Reach {target} XP this turn, or you lose.</source>
        <translation>カードが尽きました。この手番で{target}点に届かなければ負けです。</translation>
    </message>
    <message>
        <source>No destination is open to you. Choose a rocket to move on.</source>
        <translation>訪問できる目的地がありません。先へ進めるロケットを1機選んでください。</translation>
    </message>
    <message>
        <source>No destination is open to you. Drag a rocket onward.</source>
        <translation>訪問できる目的地がありません。ロケットを1機、先へドラッグしてください。</translation>
    </message>
    <message>
        <source>No rocket is at {place}.</source>
        <translation>{place}にロケットがありません。</translation>
    </message>
    <message>
        <source>Nobody has reached {target} XP yet.</source>
        <translation>まだ誰も{target}点に届いていません。</translation>
    </message>
    <message numerus="yes">
        <source>Nobody has scored for %n round(s), so the game ends</source>
        <translation>
            <numerusform>誰も得点しないラウンドが%n回続いたため、ゲームが終了した</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody holds the Controller yet, so Scout pays no bonus.</source>
        <translation>コントローラーの持ち主がまだいないので、偵察ロボのボーナスはありません。</translation>
    </message>
    <message>
        <source>Nothing was fused at {place}</source>
        <translation>{place}での得点はありません</translation>
    </message>
    <message>
        <source>On the very last turn!</source>
        <translation>最後の手番での達成です！</translation>
    </message>
    <message>
        <source>On your own turn, hold P or the peek button to see your hand.</source>
        <translation>自分の手番にPキーか「押している間だけ見る」ボタンを押すと、手札を見られます。</translation>
    </message>
    <message>
        <source>Once someone has {target} XP, finish the round so that everyone has had as many turns.</source>
        <translation>誰かが{target}点に届いたら、全員の手番の回数がそろうまでラウンドを続けます。</translation>
    </message>
    <message>
        <source>Only a badge of your own that you can pay for can be completed.</source>
        <translation>達成できるのは、コストを支払える自分のバッジだけです。</translation>
    </message>
    <message>
        <source>Outpost 13</source>
        <translation>アウトポスト13</translation>
    </message>
    <message>
        <source>Paid {cost} for {points} XP</source>
        <translation>{cost}を支払って{points}点を得た</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>急行パス</translation>
    </message>
    <message>
        <source>Passing up crystals that your badges need</source>
        <translation>自分のバッジに必要なクリスタルを取り逃す</translation>
    </message>
    <message>
        <source>Passing up the Controller or Scout&apos;s bonus</source>
        <translation>コントローラーや偵察ロボのボーナスを取り逃す</translation>
    </message>
    <message>
        <source>Pay crystals for XP</source>
        <translation>クリスタルを払って得点</translation>
    </message>
    <message>
        <source>Pay the crystals for one badge in your hand. You can only visit if you can pay.</source>
        <translation>手札のバッジ1枚のクリスタルコストを支払います。支払えないときは訪問できません。</translation>
    </message>
    <message>
        <source>Pay {cost} for {points} XP</source>
        <translation>{cost}を支払って{points}点</translation>
    </message>
    <message>
        <source>Pearl Diver</source>
        <translation>真珠採り</translation>
    </message>
    <message numerus="yes">
        <source>Pick badges that your crystals nearly pay for. The slowest, done in round {number}, took %n round(s).</source>
        <translation>
            <numerusform>手持ちのクリスタルでほぼ払えるバッジを選びましょう。ラウンド{number}に達成したバッジには、%nラウンドかかりました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Pile the crystals, passes and XP tokens beside the destinations that give them.</source>
        <translation>クリスタル、急行パス、探検ポイントトークンを、それぞれがもらえる目的地のそばに置きます。</translation>
    </message>
    <message>
        <source>Pine Ranger</source>
        <translation>森のレンジャー</translation>
    </message>
    <message>
        <source>Playing alone, you may take a face-up badge without drawing.</source>
        <translation>ソロプレイでは、山札から引かずに表向きのバッジを取ることもできます。</translation>
    </message>
    <message>
        <source>Put one rocket on each of these: {places}.</source>
        <translation>{places}に、ロケットを1機ずつ置きます。</translation>
    </message>
    <message>
        <source>Putting off a badge that you could complete</source>
        <translation>達成できるバッジを後回しにする</translation>
    </message>
    <message>
        <source>Putting off taking a new badge</source>
        <translation>新しいバッジを取るのを後回しにする</translation>
    </message>
    <message>
        <source>Raise the solo difficulty on the new-game screen, since {target} XP was within reach.</source>
        <translation>{target}点に届いたので、新しいゲームの画面でソロプレイの難易度を上げてみましょう。</translation>
    </message>
    <message>
        <source>Reef Keeper</source>
        <translation>サンゴの番人</translation>
    </message>
    <message>
        <source>Relic Hunter</source>
        <translation>遺物ハンター</translation>
    </message>
    <message>
        <source>Ride shared rockets round seven wonders, and turn crystals into badges.</source>
        <translation>ロケットを乗り継いで7つの名所を巡り、クリスタルをバッジに変えよう。</translation>
    </message>
    <message>
        <source>Ring Runner</source>
        <translation>環を駆ける者</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>ロケット</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>ラウンド{number}</translation>
    </message>
    <message numerus="yes">
        <source>Round {number} · %n more turn(s) after this</source>
        <translation>
            <numerusform>ラウンド{number}・この手番のあと、残り%n手番</numerusform>
        </translation>
    </message>
    <message>
        <source>Round {number} · the last</source>
        <translation>ラウンド{number}・最終</translation>
    </message>
    <message>
        <source>Round {number} · {seat}</source>
        <translation>ラウンド{number}・{seat}</translation>
    </message>
    <message>
        <source>Round {number}: {deed}</source>
        <translation>ラウンド{number}：{deed}</translation>
    </message>
    <message>
        <source>Rounds without XP that end the game</source>
        <translation>得点がないとゲームが終わるラウンド数</translation>
    </message>
    <message>
        <source>Rushing to complete a badge that could wait</source>
        <translation>後でもよいバッジの達成を急ぐ</translation>
    </message>
    <message>
        <source>Scout</source>
        <translation>偵察ロボ</translation>
    </message>
    <message>
        <source>Scout begins at</source>
        <translation>偵察ロボの開始位置</translation>
    </message>
    <message>
        <source>Scout blocks {place}</source>
        <translation>偵察ロボが{place}を封鎖</translation>
    </message>
    <message>
        <source>Scout closes {place}</source>
        <translation>偵察ロボが{place}を封鎖</translation>
    </message>
    <message>
        <source>Scout has a visitor, and you hold the Controller. Choose your bonus.</source>
        <translation>偵察ロボのいる目的地が訪問されました。コントローラーのボーナスを選んでください。</translation>
    </message>
    <message>
        <source>Scout is at {place}, so the visit pays you a bonus too.</source>
        <translation>{place}には偵察ロボがいるので、訪問するとボーナスも入ります。</translation>
    </message>
    <message>
        <source>Scout moves by itself, after each of your turns.</source>
        <translation>偵察ロボは、あなたの手番が終わるたびに自分で動きます。</translation>
    </message>
    <message>
        <source>Scout must go to a different destination.</source>
        <translation>偵察ロボは別の目的地へ動かしてください。</translation>
    </message>
    <message>
        <source>Scout paid {seat} a bonus</source>
        <translation>{seat}が偵察ロボのボーナスを得た</translation>
    </message>
    <message>
        <source>Scout starts at {place}</source>
        <translation>偵察ロボは{place}から出発</translation>
    </message>
    <message>
        <source>Scout turned over {badge} and blocks {place}</source>
        <translation>偵察ロボが「{badge}」をめくり、{place}を封鎖した</translation>
    </message>
    <message>
        <source>Scout turned over {badge}, and every rocket advanced</source>
        <translation>偵察ロボが「{badge}」をめくり、ロケットがすべて進んだ</translation>
    </message>
    <message numerus="yes">
        <source>Scout will pay you for visits to {place}, and a rocket is %n stop(s) away.</source>
        <translation>
            <numerusform>{place}が訪問されるたびに偵察ロボのボーナスが入ります。ロケットは%nつ手前にいます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Scout will pay you for visits to {place}, where a rocket is waiting.</source>
        <translation>ロケットが停まっている{place}が訪問されるたびに、偵察ロボのボーナスが入ります。</translation>
    </message>
    <message>
        <source>Scout&apos;s bonuses will come to you instead of {seat}.</source>
        <translation>偵察ロボのボーナスが、{seat}ではなく自分に入るようになります。</translation>
    </message>
    <message>
        <source>Scout&apos;s discards</source>
        <translation>偵察ロボの捨て札</translation>
    </message>
    <message>
        <source>Scout&apos;s turn</source>
        <translation>偵察ロボの手番</translation>
    </message>
    <message>
        <source>Scout&apos;s turn {number}: {type}</source>
        <translation>偵察ロボの{number}手番目：{type}</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>シー</translation>
    </message>
    <message>
        <source>Sea crystals</source>
        <translation>シークリスタル</translation>
    </message>
    <message>
        <source>Send Scout to {place}</source>
        <translation>偵察ロボを{place}へ送る</translation>
    </message>
    <message>
        <source>Sending Scout where it pays you less</source>
        <translation>実入りの少ない場所へ偵察ロボを送る</translation>
    </message>
    <message>
        <source>Sent Scout to {place}</source>
        <translation>偵察ロボを{place}へ送った</translation>
    </message>
    <message>
        <source>Shuffle the six small tiles, and lay them in two rows of three beside {place}.</source>
        <translation>小さいタイル6枚を混ぜ、{place}の横に3枚ずつ2段に並べます。</translation>
    </message>
    <message>
        <source>Solar Sailor</source>
        <translation>太陽帆の船乗り</translation>
    </message>
    <message>
        <source>Solo difficulty</source>
        <translation>ソロプレイの難易度</translation>
    </message>
    <message>
        <source>Solo game</source>
        <translation>ソロプレイ</translation>
    </message>
    <message>
        <source>Solo game and stalemate</source>
        <translation>ソロプレイと膠着時の扱い</translation>
    </message>
    <message>
        <source>Space Park</source>
        <translation>スペースパーク</translation>
    </message>
    <message>
        <source>Spend a pass whenever it saves waiting for a rocket. {count} were left over.</source>
        <translation>ロケットを待たずに済むなら、急行パスを使いましょう。{count}枚余りました。</translation>
    </message>
    <message>
        <source>Spend a pass: {place} to {landing}</source>
        <translation>急行パスを使う：{place}から{landing}へ</translation>
    </message>
    <message>
        <source>Spending passes</source>
        <translation>急行パスの使い方</translation>
    </message>
    <message>
        <source>Spent a pass: {place} to {landing}</source>
        <translation>急行パスでロケットを{place}から{landing}へ進めた</translation>
    </message>
    <message>
        <source>Spore Spotter</source>
        <translation>キノコ観察家</translation>
    </message>
    <message>
        <source>Stand Scout on {place}, and leave the Controller in the box.</source>
        <translation>偵察ロボを{place}に立てます。コントローラーは使いません。</translation>
    </message>
    <message>
        <source>Stand Scout on {place}, with the Controller beside it.</source>
        <translation>偵察ロボを{place}に立て、そのそばにコントローラーを置きます。</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Stargazer</source>
        <translation>星を見る人</translation>
    </message>
    <message>
        <source>Starlight Station</source>
        <translation>スターライトステーション</translation>
    </message>
    <message>
        <source>Still needed: {goods}</source>
        <translation>あと必要なもの：{goods}</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>サン</translation>
    </message>
    <message>
        <source>Sun Chaser</source>
        <translation>太陽を追う者</translation>
    </message>
    <message>
        <source>Sun crystals</source>
        <translation>サンクリスタル</translation>
    </message>
    <message>
        <source>Supply and set-up</source>
        <translation>サプライと準備</translation>
    </message>
    <message>
        <source>Swap it for {badge}</source>
        <translation>「{badge}」と交換する</translation>
    </message>
    <message>
        <source>Swapped {drawn} for {badge}</source>
        <translation>「{drawn}」を「{badge}」と交換した</translation>
    </message>
    <message>
        <source>Take a badge</source>
        <translation>バッジを1枚獲得</translation>
    </message>
    <message>
        <source>Take a badge only when you can see how to pay for it. {count} were left in hand.</source>
        <translation>バッジは、支払いの見通しが立ってから取りましょう。手札に{count}枚残りました。</translation>
    </message>
    <message>
        <source>Take a face-up badge, or draw one and have a turn fewer.</source>
        <translation>表向きのバッジを取るか、手番が1回減るのを承知で山札から引いてください。</translation>
    </message>
    <message>
        <source>Take the Controller, send Scout to another destination, and gain {goods}.</source>
        <translation>コントローラーを受け取り、偵察ロボを別の目的地へ送って、{goods}を獲得します。</translation>
    </message>
    <message>
        <source>Take the action where a rocket stands. You cannot visit a place where you cannot pay.</source>
        <translation>ロケットのある場所を1つ選び、アクションを行います。支払いのできない場所は訪問できません。</translation>
    </message>
    <message>
        <source>Take {badge}</source>
        <translation>「{badge}」を取る</translation>
    </message>
    <message>
        <source>Take {goods}</source>
        <translation>{goods}を受け取る</translation>
    </message>
    <message>
        <source>Take {goods} from {seat}</source>
        <translation>{seat}から{goods}を受け取る</translation>
    </message>
    <message>
        <source>Taking from the less dangerous rival</source>
        <translation>脅威の小さいほうの相手から取る</translation>
    </message>
    <message>
        <source>Taking the less useful bonus</source>
        <translation>役に立たないほうのボーナスを取る</translation>
    </message>
    <message>
        <source>The action “{id}” has no use for this.</source>
        <translation>アクション「{id}」では、この項目を使いません。</translation>
    </message>
    <message>
        <source>The action “{id}” needs this.</source>
        <translation>アクション「{id}」には、この項目が必要です。</translation>
    </message>
    <message>
        <source>The chance that Scout closes {place} after this turn is {chance}.</source>
        <translation>この手番のあとに偵察ロボが{place}を封鎖する確率は{chance}です。</translation>
    </message>
    <message>
        <source>The deck is empty. Take a face-up badge.</source>
        <translation>山札がありません。表向きのバッジを取ってください。</translation>
    </message>
    <message>
        <source>The deck is empty. You need {target} XP before Scout&apos;s next turn.</source>
        <translation>山札が尽きました。偵察ロボの次の手番までに{target}点が必要です。</translation>
    </message>
    <message>
        <source>The deck is empty: one turn is left</source>
        <translation>山札が尽きた：残りは1手番</translation>
    </message>
    <message>
        <source>The deck ran out before you reached {target} XP.</source>
        <translation>{target}点に届く前に山札が尽きました。</translation>
    </message>
    <message>
        <source>The details of the solo game are our completion of a published outline. Where your rulebook differs, follow it.</source>
        <translation>ソロプレイの細部は、公開されている概要を独自に補ったものです。お手持ちの説明書と違うときは、そちらに従ってください。</translation>
    </message>
    <message>
        <source>The game ends when Scout has no card to turn over.</source>
        <translation>偵察ロボのめくるカードがなくなると、ゲームが終わります。</translation>
    </message>
    <message>
        <source>The game ends with this turn, and you are ahead.</source>
        <translation>この手番でゲームが終わり、リードしたまま勝てます。</translation>
    </message>
    <message>
        <source>The game ends with {seat}&apos;s turn. On to the score sheet.</source>
        <translation>{seat}の手番でゲーム終了です。得点表へ進みましょう。</translation>
    </message>
    <message>
        <source>The ring runs clockwise: {places}</source>
        <translation>時計回りの並び：{places}</translation>
    </message>
    <message>
        <source>The rockets begin at</source>
        <translation>ロケットの開始位置</translation>
    </message>
    <message>
        <source>The same type twice: every rocket advances</source>
        <translation>同じタイプが連続：ロケットがすべて進む</translation>
    </message>
    <message>
        <source>The solo game against Scout is our completion of a published outline.</source>
        <translation>偵察ロボと競うソロプレイは、公開されている概要を独自に補ったものです。</translation>
    </message>
    <message>
        <source>The supply is empty. Choose who hands you {goods}.</source>
        <translation>サプライが空です。{goods}を誰から受け取るか選んでください。</translation>
    </message>
    <message>
        <source>The supply is empty: {seat} took {goods} from {seat_from}</source>
        <translation>サプライが空のため、{seat}が{seat_from}から{goods}を受け取った</translation>
    </message>
    <message>
        <source>The supply is empty: {seat} went without {goods}</source>
        <translation>サプライが空のため、{seat}は{goods}を受け取れなかった</translation>
    </message>
    <message>
        <source>The supply is too small to give this to four players.</source>
        <translation>4人に配るにはサプライが足りません。</translation>
    </message>
    <message>
        <source>Then it flies here</source>
        <translation>そのあとここへ移動</translation>
    </message>
    <message>
        <source>Then move that rocket clockwise, skipping the destinations that have one.</source>
        <translation>そのあと、そのロケットを時計回りに進めます。ほかのロケットがある目的地は飛ばします。</translation>
    </message>
    <message>
        <source>This rocket visits {place}, then flies on to {landing}.</source>
        <translation>このロケットは{place}を訪問してから、{landing}へ飛びます。</translation>
    </message>
    <message>
        <source>This tool plays Scout&apos;s turns when you play alone. Choose 1 player to use it.</source>
        <translation>1人で遊ぶときに偵察ロボの手番を進めるツールです。人数を1人にすると使えます。</translation>
    </message>
    <message>
        <source>Tide Reader</source>
        <translation>潮読み</translation>
    </message>
    <message>
        <source>To visit {place} you need a badge that you can pay for.</source>
        <translation>{place}を訪問するには、コストを支払えるバッジが必要です。</translation>
    </message>
    <message>
        <source>To visit {place} you need {cost}.</source>
        <translation>{place}を訪問するには{cost}が必要です。</translation>
    </message>
    <message>
        <source>Took the Controller</source>
        <translation>コントローラーを取った</translation>
    </message>
    <message>
        <source>Took {badge}</source>
        <translation>「{badge}」を取った</translation>
    </message>
    <message>
        <source>Totals from the counters</source>
        <translation>カウンターの合計を使う</translation>
    </message>
    <message>
        <source>Trading crystals for XP when they were worth keeping</source>
        <translation>残しておくべきクリスタルをXPに換える</translation>
    </message>
    <message numerus="yes">
        <source>Turn %n badge(s) face up beside {place}. That leaves {count} in the deck.</source>
        <translation>
            <numerusform>{place}の横にバッジを%n枚、表向きに並べます。山札の残りは{count}枚です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn over the top badge. If there is none and you lack {target} XP, you lose.</source>
        <translation>山札のバッジを1枚めくります。めくれないときに{target}点に届いていなければ負けです。</translation>
    </message>
    <message>
        <source>Two rockets cannot share a destination.</source>
        <translation>1つの目的地にロケットを2機置くことはできません。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Visit a destination</source>
        <translation>目的地を訪問</translation>
    </message>
    <message>
        <source>Visit {place} to move Scout.</source>
        <translation>偵察ロボを動かすには{place}を訪問してください。</translation>
    </message>
    <message>
        <source>Visit {place} to take a badge.</source>
        <translation>バッジを取るには{place}を訪問してください。</translation>
    </message>
    <message>
        <source>Visit {place}: {action}</source>
        <translation>{place}を訪問：{action}</translation>
    </message>
    <message>
        <source>Visited {place}</source>
        <translation>{place}を訪問した</translation>
    </message>
    <message>
        <source>Visiting Scout when it pays a rival</source>
        <translation>相手にボーナスが入るのに偵察ロボのいる場所を訪問する</translation>
    </message>
    <message>
        <source>Void Diver</source>
        <translation>虚空のダイバー</translation>
    </message>
    <message>
        <source>Whale Watcher</source>
        <translation>クジラの見張り番</translation>
    </message>
    <message>
        <source>When none is left, take one from a rival who holds most. If you alone hold most, you get none.</source>
        <translation>なくなったときは、いちばん多く持つ相手から受け取ります。自分が単独で最多なら、受け取れません。</translation>
    </message>
    <message>
        <source>Where each type sends Scout when you play alone</source>
        <translation>ソロプレイで偵察ロボが向かう場所（種類別）</translation>
    </message>
    <message>
        <source>Where to send Scout</source>
        <translation>偵察ロボの行き先</translation>
    </message>
    <message>
        <source>Which badge to complete</source>
        <translation>達成するバッジ</translation>
    </message>
    <message>
        <source>Which badge to take</source>
        <translation>取るバッジ</translation>
    </message>
    <message>
        <source>Which bonus to take</source>
        <translation>受け取るボーナス</translation>
    </message>
    <message>
        <source>Which destination matches your {type} badges?</source>
        <translation>{type}のバッジに対応する目的地はどれですか？</translation>
    </message>
    <message>
        <source>Which destination to visit</source>
        <translation>訪問する目的地</translation>
    </message>
    <message>
        <source>Who has the first player marker?</source>
        <translation>ファーストプレーヤーマーカーを持っているのは誰ですか？</translation>
    </message>
    <message>
        <source>Whom to take from</source>
        <translation>誰から取るか</translation>
    </message>
    <message numerus="yes">
        <source>With %n turn(s) to spare.</source>
        <translation>
            <numerusform>%n手番を残しての達成です。</numerusform>
        </translation>
    </message>
    <message>
        <source>With nowhere to visit, moved a rocket to {landing}</source>
        <translation>訪問できる場所がなく、ロケットを{landing}へ進めた</translation>
    </message>
    <message>
        <source>With the Controller, anyone&apos;s visit to Scout pays you a bonus.</source>
        <translation>コントローラーがあれば、偵察ロボのいる目的地を誰が訪問してもボーナスが入ります。</translation>
    </message>
    <message>
        <source>Work towards one more badge, and keep {place} for the finish. {count} turns went on it, at 1 XP each.</source>
        <translation>バッジをもう1枚狙い、{place}は仕上げに使いましょう。1回1点のために{count}手番を使いました。</translation>
    </message>
    <message>
        <source>XP</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>XP that end the game</source>
        <translation>ゲーム終了になる得点</translation>
    </message>
    <message>
        <source>You cannot visit the destination where Scout stands.</source>
        <translation>偵察ロボのいる目的地は訪問できません。</translation>
    </message>
    <message>
        <source>You have no turn after this, and crystals break a tie.</source>
        <translation>この後に自分の手番はありません。同点ならクリスタルの数で決まります。</translation>
    </message>
    <message>
        <source>You need this Sun to pay for your visit.</source>
        <translation>この訪問の支払いには、このサンが必要です。</translation>
    </message>
    <message>
        <source>You need to visit {place} yourself, and Scout there will add a bonus.</source>
        <translation>{place}は自分が訪問したい場所です。偵察ロボがいれば、ボーナスも入ります。</translation>
    </message>
    <message>
        <source>You reached {target} XP before the deck ran out.</source>
        <translation>山札が尽きる前に{target}点に到達しました。</translation>
    </message>
    <message>
        <source>You visit here</source>
        <translation>ここを訪問</translation>
    </message>
    <message>
        <source>Your hand is empty, so your crystals have no badge to pay for.</source>
        <translation>手札にバッジがないので、このままではクリスタルの使い道がありません。</translation>
    </message>
    <message>
        <source>Your last turn</source>
        <translation>最後の手番</translation>
    </message>
    <message>
        <source>no crystals</source>
        <translation>クリスタル0個</translation>
    </message>
    <message>
        <source>{badge} {points}</source>
        <translation>「{badge}」{points}点</translation>
    </message>
    <message>
        <source>{badge} {points} (one for each {type} badge)</source>
        <translation>「{badge}」{points}点（{type}のバッジ1枚につき1点）</translation>
    </message>
    <message>
        <source>{bonus} · {completion}</source>
        <translation>{bonus}・{completion}</translation>
    </message>
    <message>
        <source>{count} Moon</source>
        <translation>ムーン{count}個</translation>
    </message>
    <message>
        <source>{count} Sea</source>
        <translation>シー{count}個</translation>
    </message>
    <message>
        <source>{count} Sun</source>
        <translation>サン{count}個</translation>
    </message>
    <message>
        <source>{count} XP behind</source>
        <translation>{count}点差</translation>
    </message>
    <message>
        <source>{count} XP short.</source>
        <translation>あと{count}点でした。</translation>
    </message>
    <message>
        <source>{count} XP to go until {target}</source>
        <translation>{target}点まであと{count}点</translation>
    </message>
    <message>
        <source>{left} + {right}</source>
        <translation>{left}＋{right}</translation>
    </message>
    <message>
        <source>{points} / {target} XP</source>
        <translation>{points} / {target}点</translation>
    </message>
    <message>
        <source>{points} XP</source>
        <translation>{points}点</translation>
    </message>
    <message>
        <source>{seat} cannot get to {place} without spending a pass.</source>
        <translation>{seat}は、急行パスを使わないと{place}へ行けません。</translation>
    </message>
    <message>
        <source>{seat} completed {badge}</source>
        <translation>{seat}が「{badge}」を達成</translation>
    </message>
    <message>
        <source>{seat} gained {goods}</source>
        <translation>{seat}が{goods}を得た</translation>
    </message>
    <message>
        <source>{seat} gains 1 Sun or 1 pass whenever anyone visits {place}.</source>
        <translation>誰かが{place}を訪問するたびに、{seat}はサン1個か急行パス1枚を受け取ります。</translation>
    </message>
    <message>
        <source>{seat} goes first</source>
        <translation>ファーストプレーヤーは{seat}</translation>
    </message>
    <message>
        <source>{seat} has {points} XP</source>
        <translation>{seat}が{points}点に到達</translation>
    </message>
    <message>
        <source>{seat} reached {target} XP: this is the last round</source>
        <translation>{seat}が{target}点に達した：最終ラウンド</translation>
    </message>
    <message>
        <source>{seat} was dealt a badge</source>
        <translation>{seat}にバッジが1枚配られた</translation>
    </message>
    <message>
        <source>{seat} was dealt {badge}</source>
        <translation>{seat}に「{badge}」が配られた</translation>
    </message>
    <message>
        <source>{seat} will want to visit {place}, and Scout there would pay you for it.</source>
        <translation>{seat}は{place}を訪問したいはずです。偵察ロボがいれば、そのときボーナスが入ります。</translation>
    </message>
    <message>
        <source>{seat} would pay {cost} and gain {points} XP.</source>
        <translation>{seat}の場合、支払いは{cost}で、{points}点になります。</translation>
    </message>
    <message>
        <source>{seat}&apos;s XP</source>
        <translation>{seat}の探検ポイント</translation>
    </message>
    <message>
        <source>{seat}&apos;s hand</source>
        <translation>{seat}の手札</translation>
    </message>
    <message>
        <source>{seat}: one more turn</source>
        <translation>{seat}：あと1手番</translation>
    </message>
    <message>
        <source>{seat}: {points} XP</source>
        <translation>{seat}：{points}点</translation>
    </message>
    <message>
        <source>{source}: {points} XP</source>
        <translation>{source}：{points}点</translation>
    </message>
    <message>
        <source>{summary} · {ability}</source>
        <translation>{summary}・{ability}</translation>
    </message>
    <message>
        <source>{type} badge · {points} XP · costs {cost}</source>
        <translation>タイプ：{type}・バッジの得点：{points}点・コスト：{cost}</translation>
    </message>
    <message>
        <source>{type} badge: {deed}</source>
        <translation>{type}のバッジ：{deed}</translation>
    </message>
    <message>
        <source>{type} badges cost {goods} less</source>
        <translation>{type}のバッジは
{goods}割引</translation>
    </message>
    <message>
        <source>{visit} (Scout pays {seat})</source>
        <translation>{visit}（偵察ロボから{seat}にボーナス）</translation>
    </message>
    <message>
        <source>“{id}” needs a destination.</source>
        <translation>「{id}」の目的地を指定してください。</translation>
    </message>
    <message>
        <source>Crystals left, of all colours, but not passes</source>
        <translation>残ったクリスタル（全色。急行パスは除く）</translation>
    </message>
    <message>
        <source>It moves the rocket at {place} on to {landing}.</source>
        <translation>{place}のロケットを{landing}へ進められます。</translation>
    </message>
    <message>
        <source>It puts {goods} by for later.</source>
        <translation>{goods}を、後のために蓄えておけます。</translation>
    </message>
    <message>
        <source>It spends fewer passes.</source>
        <translation>使う急行パスが少なくて済みます。</translation>
    </message>
    <message>
        <source>It spends no pass, which keeps one for a later turn.</source>
        <translation>急行パスを使わず、後の手番に残しておけます。</translation>
    </message>
    <message>
        <source>It takes no card from the deck, which saves you a turn.</source>
        <translation>山札を減らさないので、手番を1回失わずに済みます。</translation>
    </message>
    <message>
        <source>It takes the lead in the last round, with {total} XP.</source>
        <translation>最終ラウンドで合計{total}点になり、トップに立てます。</translation>
    </message>
    <message>
        <source>When the supply runs out, take from the rival who holds most, even if you are level. Alone in the lead, you go without.</source>
        <translation>サプライが尽きたら、いちばん多く持つ相手から受け取ります。自分と同数でも受け取れますが、自分だけが最多なら受け取れません。</translation>
    </message>
</context>
</TS>
