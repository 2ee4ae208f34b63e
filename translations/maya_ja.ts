<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP">
<context>
    <name>maya</name>
    <message numerus="yes">
        <source>%n face-down tile(s): {first} and {second}</source>
        <translation>
            <numerusform>裏向きのタイル%n枚：1位{first}点、2位{second}点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) left to play</source>
        <translation>
            <numerusform>残りのタイル%n枚</numerusform>
        </translation>
    </message>
    <message>
        <source>A city can expand onto this space.</source>
        <translation>このマスには都市を拡張できます。</translation>
    </message>
    <message>
        <source>A city still open at the end pays {percent}%.</source>
        <translation>終了時に未決算の都市は、得点が{percent}%になります。</translation>
    </message>
    <message>
        <source>A great {crop} harvest for {seat}</source>
        <translation>{seat}の{crop}が豊作</translation>
    </message>
    <message>
        <source>A hidden tile</source>
        <translation>伏せられたタイル</translation>
    </message>
    <message>
        <source>A tile must touch a tile or a temple that is already on the map.</source>
        <translation>タイルは、マップにあるタイルか寺院の隣に置きます。</translation>
    </message>
    <message>
        <source>A tile on the map never moves. Undo takes back your last one.</source>
        <translation>置いたタイルは動かせません。直前の1枚は「元に戻す」で戻せます。</translation>
    </message>
    <message>
        <source>Add more {crop} beside this turn&apos;s tiles, or end your turn.</source>
        <translation>この手番に植えたタイルの隣に{crop}を足すか、手番を終えてください。</translation>
    </message>
    <message>
        <source>Added rules</source>
        <translation>追加ルール</translation>
    </message>
    <message>
        <source>An empty space.</source>
        <translation>空きマスです。</translation>
    </message>
    <message>
        <source>An expansion must touch one open city, and no other city or temple site.</source>
        <translation>拡張できるのは、未決算の都市1つだけに接し、ほかの都市や寺院予定地に接しないマスです。</translation>
    </message>
    <message>
        <source>Basket</source>
        <translation>かご</translation>
    </message>
    <message>
        <source>Becán</source>
        <translation>ベカン</translation>
    </message>
    <message>
        <source>Bringing on the end while behind</source>
        <translation>負けているのにゲームを終わらせてしまう</translation>
    </message>
    <message>
        <source>Caracol</source>
        <translation>カラコル</translation>
    </message>
    <message>
        <source>Choose the tile to lay face down on {space}.</source>
        <translation>{space}に裏向きで置くタイルを選んでください。</translation>
    </message>
    <message>
        <source>Choose the tile to plant on {space}.</source>
        <translation>{space}に植えるタイルを選んでください。</translation>
    </message>
    <message>
        <source>Choose the tile to put out of the game.</source>
        <translation>ゲームから除外するタイルを選んでください。</translation>
    </message>
    <message>
        <source>City awards</source>
        <translation>都市の得点</translation>
    </message>
    <message>
        <source>Click to see which tiles are still to come.</source>
        <translation>クリックすると、残っているタイルを確認できます。</translation>
    </message>
    <message>
        <source>Cobá</source>
        <translation>コバー</translation>
    </message>
    <message>
        <source>Copán</source>
        <translation>コパン</translation>
    </message>
    <message>
        <source>Crops</source>
        <translation>作物</translation>
    </message>
    <message>
        <source>Drag a tile onto the board: plant it, or expand a city and draw.</source>
        <translation>タイルをマップへドラッグして、植えるか、都市を拡張して補充してください。</translation>
    </message>
    <message>
        <source>Drag a tile to plant it. No city has room, so expanding founds a new temple.</source>
        <translation>タイルをドラッグして植えてください。広げられる都市がないため、拡張すると新しい寺院が建ちます。</translation>
    </message>
    <message>
        <source>Each further tile must touch one planted this turn.</source>
        <translation>2枚目からは、この手番に植えたタイルの隣に置きます。</translation>
    </message>
    <message>
        <source>Each round begins with this player.</source>
        <translation>各ラウンドはこのプレイヤーから始まります。</translation>
    </message>
    <message>
        <source>Edzná</source>
        <translation>エズナ</translation>
    </message>
    <message>
        <source>Enclosed cities</source>
        <translation>囲まれた都市</translation>
    </message>
    <message>
        <source>Enclosing a city that pays a rival more</source>
        <translation>相手の得点のほうが多い都市を囲む</translation>
    </message>
    <message>
        <source>End of the game</source>
        <translation>ゲーム終了</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>手番終了</translation>
    </message>
    <message>
        <source>Expand {site} onto {space}</source>
        <translation>{site}を{space}へ拡張する</translation>
    </message>
    <message>
        <source>Expand {site} · pays {first}/{second} · draw {count}</source>
        <translation>{site}を拡張（{first}/{second}点）・{count}枚補充</translation>
    </message>
    <message>
        <source>Expanded {site} onto {space}</source>
        <translation>{site}を{space}へ拡張した</translation>
    </message>
    <message>
        <source>Expanding a city in a rival&apos;s favour</source>
        <translation>相手が得をする形で都市を拡張する</translation>
    </message>
    <message numerus="yes">
        <source>Expanding draws up to %n tile(s) from it.</source>
        <translation>
            <numerusform>拡張すると、ここから%n枚まで引きます。</numerusform>
        </translation>
    </message>
    <message>
        <source>First player</source>
        <translation>1番手</translation>
    </message>
    <message>
        <source>For being number {place} in turn order</source>
        <translation>{place}番手の持ち点</translation>
    </message>
    <message>
        <source>Founded {site}</source>
        <translation>{site}に寺院が建った</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>空き</translation>
    </message>
    <message>
        <source>Give up this tile · draw {count}</source>
        <translation>このタイルを除外・{count}枚補充</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>持ち点</translation>
    </message>
    <message>
        <source>Head start for going later</source>
        <translation>後手のための持ち点</translation>
    </message>
    <message>
        <source>It brings no more of {seat}&apos;s crops beside {site}.</source>
        <translation>{site}に接する{seat}の作物を増やしません。</translation>
    </message>
    <message numerus="yes">
        <source>It brings you within %n crop(s) of {seat} at {site}.</source>
        <translation>
            <numerusform>{site}で、{seat}との作物の差が%n個になります。</numerusform>
        </translation>
    </message>
    <message>
        <source>It does not add to {site}, where {seat} leads.</source>
        <translation>{seat}がトップの{site}を大きくしません。</translation>
    </message>
    <message>
        <source>It does not bring on the end while you are behind.</source>
        <translation>負けているうちにゲームを終わらせずに済みます。</translation>
    </message>
    <message>
        <source>It does not crowd your group of {crop}.</source>
        <translation>自分の{crop}を伸ばす場所をふさぎません。</translation>
    </message>
    <message>
        <source>It does not leave {seat} the last gaps at {site} to win it with.</source>
        <translation>{site}の最後の空きマスを{seat}に埋められて、1位を奪われる形を避けます。</translation>
    </message>
    <message>
        <source>It does not throw {site} so wide open while you lead there.</source>
        <translation>自分がトップの{site}で、空きマスを増やしすぎません。</translation>
    </message>
    <message numerus="yes">
        <source>It draws %n tile(s) for later plantings.</source>
        <translation>
            <numerusform>あとで植えるタイルを%n枚引けます。</numerusform>
        </translation>
    </message>
    <message>
        <source>It draws level with {seat} at {site}.</source>
        <translation>{site}で{seat}に並びます。</translation>
    </message>
    <message>
        <source>It encloses {site} before it can grow in {seat}&apos;s favour.</source>
        <translation>{seat}に有利な{site}を、大きくなる前に囲みきります。</translation>
    </message>
    <message numerus="yes">
        <source>It encloses {site} with a share for you, of %n point(s).</source>
        <translation>
            <numerusform>{site}を囲みきり、自分にも%n点入ります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It encloses {site} with you in first place, for %n point(s).</source>
        <translation>
            <numerusform>{site}を1位で囲みきり、%n点入ります。</numerusform>
        </translation>
    </message>
    <message>
        <source>It ends the game with a shared win.</source>
        <translation>ゲームが終わり、同点で勝利を分け合います。</translation>
    </message>
    <message numerus="yes">
        <source>It ends the game, and you win by %n point(s).</source>
        <translation>
            <numerusform>ゲームが終わり、%n点差で勝ちます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It founds {site}, with %n crop(s) of yours beside it.</source>
        <translation>
            <numerusform>{site}に寺院が建ち、自分の作物が%n個接します。</numerusform>
        </translation>
    </message>
    <message>
        <source>It gives up one tile, and plants nothing for the others to build on.</source>
        <translation>手放すタイルは1枚だけで、相手の足がかりになる作物も置きません。</translation>
    </message>
    <message>
        <source>It guards {site}, which {seat} could have taken by filling its last gaps.</source>
        <translation>{seat}に最後の空きマスを埋められると奪われかねなかった{site}を守ります。</translation>
    </message>
    <message numerus="yes">
        <source>It joins up your groups of {crop}, for %n point(s).</source>
        <translation>
            <numerusform>離れていた{crop}がつながり、%n点入ります。</numerusform>
        </translation>
    </message>
    <message>
        <source>It keeps {tile} for a later turn.</source>
        <translation>{tile}をあとの手番に残せます。</translation>
    </message>
    <message numerus="yes">
        <source>It keeps {tile}, to score your group of %n again later.</source>
        <translation>
            <numerusform>{tile}を残せるので、つながった%n点分をあとでもう一度得点にできます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It leaves only %n gap(s) at {site} while you lead there.</source>
        <translation>
            <numerusform>自分がトップのまま、{site}の空きマスが残り%nマスになります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It leaves your {crop} %n empty space(s) to grow into.</source>
        <translation>
            <numerusform>自分の{crop}を伸ばせる空きマスが%nマス残ります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It leaves {seat}&apos;s {crop} only %n space(s) to grow into.</source>
        <translation>
            <numerusform>{seat}の{crop}を伸ばせる場所が、%nマスだけになります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It leaves {site} open, where enclosing would hand {seat} %n point(s).</source>
        <translation>
            <numerusform>囲みきると{seat}に%n点入る{site}を、開けたままにします。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It makes this the last round while you are %n point(s) ahead.</source>
        <translation>
            <numerusform>%n点リードしたまま、最終ラウンドに持ち込めます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It opens {site} up to %n gap(s), so that you can still catch up.</source>
        <translation>
            <numerusform>{site}の空きマスが%nマスに増え、追いつく余地ができます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It raises {site}, where you lead, to %n point(s) for first place.</source>
        <translation>
            <numerusform>自分がトップの{site}で、1位の得点が%n点に上がります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It refills your rack with %n tile(s).</source>
        <translation>
            <numerusform>手札にタイルを%n枚補充できます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It scores your group of {crop} again, for %n point(s).</source>
        <translation>
            <numerusform>つながった{crop}がもう一度得点になり、%n点入ります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It shuts in {seat}&apos;s {crop}, a group worth %n point(s).</source>
        <translation>
            <numerusform>{seat}の{crop}（%n点分）をふさぎ、伸ばせなくします。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It starts a group of {crop}, for %n point(s).</source>
        <translation>
            <numerusform>{crop}を新しく植えて、%n点入ります。</numerusform>
        </translation>
    </message>
    <message>
        <source>It strengthens your lead at {site}, with {mine} crops to {theirs}.</source>
        <translation>{site}の作物が{mine}対{theirs}になり、リードを固められます。</translation>
    </message>
    <message numerus="yes">
        <source>It takes second place at {site}, which pays %n point(s).</source>
        <translation>
            <numerusform>{site}で、%n点入る2位につけます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes the lead at {site}, with %n crop(s) to {theirs}.</source>
        <translation>
            <numerusform>{site}の作物が%n対{theirs}になり、単独トップに立てます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaving a city open when it paid to enclose it</source>
        <translation>囲めば得になる都市を囲まずに残す</translation>
    </message>
    <message>
        <source>Leaving a rival the last gaps of a city that you could win</source>
        <translation>取れそうな都市の最後の空きマスを相手に残す</translation>
    </message>
    <message>
        <source>Leaving a rival&apos;s group room to grow</source>
        <translation>相手の作物に伸びる余地を残す</translation>
    </message>
    <message>
        <source>Leaving your own crops too little room to grow</source>
        <translation>自分の作物が伸びる余地を狭める</translation>
    </message>
    <message>
        <source>Misjudging when and where to expand</source>
        <translation>拡張する時機や場所を見誤る</translation>
    </message>
    <message>
        <source>Misjudging when and where to plant</source>
        <translation>植える時機や場所を見誤る</translation>
    </message>
    <message>
        <source>Missing a chance to bring on the end while ahead</source>
        <translation>リードしているうちにゲームを終わらせる機会を逃す</translation>
    </message>
    <message>
        <source>Neglecting the contest for the most crops at a city</source>
        <translation>都市での作物の最多争いをおろそかにする</translation>
    </message>
    <message>
        <source>Not expanding a city where you lead</source>
        <translation>自分がリードしている都市を拡張しない</translation>
    </message>
    <message>
        <source>Passing up a planting that scored more</source>
        <translation>もっと得点の高い植え方を見送る</translation>
    </message>
    <message>
        <source>Planting when it was time to refill your rack</source>
        <translation>手札を補充すべきときに植える</translation>
    </message>
    <message>
        <source>These are reconstructed rules, pieced together from reviews. Our own are: the random first player and the others&apos; head start; planting in a chain that scores once; keeping cities apart; expanding with an empty rack or no room; city awards and ties; finishing the last round; half value for open cities; and a shared win on equal scores.</source>
        <translation>レビューをもとに組み立てた再構成ルールです。次の点は独自に決めました：ランダムな1番手と後手の持ち点、数珠つなぎに植えて1回だけ得点すること、都市どうしをつなげないこと、手札や余地がないときの拡張、都市の得点と同数の扱い、最終ラウンドを最後まで行うこと、未決算の都市の得点を半分にすること、同点なら勝利を分け合うこと。</translation>
    </message>
    <message numerus="yes">
        <source>It belongs to {seat}, in a group of %n crop(s).</source>
        <translation>
            <numerusform>{seat}のタイルです。つながっている作物は%n個です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n点</numerusform>
        </translation>
    </message>
    <message>
        <source>A city is scored when no empty space touches it. The edge of the board counts as filled.</source>
        <translation>隣に空きマスがなくなった都市は決算します。ボードの外は埋まっているものとします。</translation>
    </message>
    <message>
        <source>A crop. A tile shows one or two, and each counts both for planting and beside a city.</source>
        <translation>作物の1つです。タイルには1個か2個描かれていて、植えたときの得点でも都市の決算でも個数で数えます。</translation>
    </message>
    <message>
        <source>A temple site. Planting beside it founds its temple.</source>
        <translation>寺院予定地です。隣に植えると寺院が建ちます。</translation>
    </message>
    <message>
        <source>Add to the score</source>
        <translation>得点に加える</translation>
    </message>
    <message>
        <source>An open city pays {percent}% of each award, rounded down.</source>
        <translation>未決算の都市は各自の得点の{percent}%になります（端数切り捨て）。</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>ゲーム終了時</translation>
    </message>
    <message>
        <source>Besides the pad</source>
        <translation>得点メモ以外の分</translation>
    </message>
    <message>
        <source>Build the temple of {site}, and keep the other temples and their tiles at hand.</source>
        <translation>{site}に寺院を建て、残りの寺院と寺院タイルは脇に置きます。</translation>
    </message>
    <message>
        <source>Choose where to plant. No city has room, so expanding founds a new temple.</source>
        <translation>植えるマスを選んでください。広げられる都市がないため、拡張すると新しい寺院が建ちます。</translation>
    </message>
    <message>
        <source>City scoring</source>
        <translation>都市の決算</translation>
    </message>
    <message>
        <source>City: {gains}</source>
        <translation>都市：{gains}</translation>
    </message>
    <message>
        <source>Clear for the next city</source>
        <translation>クリアして次の都市へ</translation>
    </message>
    <message numerus="yes">
        <source>Close off %n zone(s) of the board with the border tiles. Blue always stays open.</source>
        <translation>
            <numerusform>境界タイルで区域を%nつ閉じます。青の区域は必ず使います。</numerusform>
        </translation>
    </message>
    <message>
        <source>Close the cities that you lead before the end. {site} stayed open and paid you {points}, not {whole}.</source>
        <translation>リードしている都市は、終了前に囲みきりましょう。{site}は未決算のまま終わり、{whole}点のはずが{points}点でした。</translation>
    </message>
    <message numerus="yes">
        <source>Count before a city closes. With %n more crop(s), {site} would have paid you {whole}, not {points}.</source>
        <translation>
            <numerusform>都市が囲まれる前に数えましょう。作物があと%n個あれば、{site}は{points}点ではなく{whole}点でした。</numerusform>
        </translation>
    </message>
    <message>
        <source>Count each player&apos;s crops beside it, of every kind. One tile can count for two cities.</source>
        <translation>都市に接する各自の作物を、種類を問わず数えます。1枚のタイルを2つの都市で数えることもあります。</translation>
    </message>
    <message>
        <source>Count the crops of every kind on each player&apos;s face-up tiles that touch the city.</source>
        <translation>都市に接している各自の表向きのタイルの作物を、種類を問わず数えてください。</translation>
    </message>
    <message>
        <source>Crops beside the city</source>
        <translation>都市に接する作物</translation>
    </message>
    <message>
        <source>Crops on the map</source>
        <translation>盤上の作物</translation>
    </message>
    <message numerus="yes">
        <source>Draw %n tile(s) onto your rack, and keep them secret.</source>
        <translation>
            <numerusform>%n枚引いて手札とし、ほかの人には見せません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw {count}</source>
        <translation>{count}枚引く</translation>
    </message>
    <message>
        <source>End the turn, though you could add more {crop}?</source>
        <translation>まだ{crop}を足せますが、手番を終えますか？</translation>
    </message>
    <message>
        <source>Enter the points myself</source>
        <translation>得点を直接入力</translation>
    </message>
    <message>
        <source>Expand the cities that you lead, so that they pay you more when they close.</source>
        <translation>リードしている都市を拡張して、決算の得点を増やしましょう。</translation>
    </message>
    <message>
        <source>Expanded: next player</source>
        <translation>拡張した：次の人へ</translation>
    </message>
    <message>
        <source>Face-down tiles, not counting the temple</source>
        <translation>裏向きのタイルの枚数（寺院は除く）</translation>
    </message>
    <message>
        <source>Fill in open cities, or any starting points, only if your rulebook gives them.</source>
        <translation>未決算の都市や開始時の持ち点は、お手持ちの説明書に定めがある場合だけ入力してください。</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>最終得点</translation>
    </message>
    <message>
        <source>First place is worth {first}, and second place {second}.</source>
        <translation>1位は{first}点、2位は{second}点です。</translation>
    </message>
    <message>
        <source>Give each player a rack, a score marker and the crop tiles of one colour.</source>
        <translation>各自、手札用のラック、得点マーカー、1色分の作物タイルを受け取ります。</translation>
    </message>
    <message>
        <source>Giving up the more useful tile</source>
        <translation>役に立つほうのタイルを手放す</translation>
    </message>
    <message>
        <source>How to continue a planting</source>
        <translation>続けて植えるかどうか</translation>
    </message>
    <message>
        <source>I had my eye on {site}, {seat}. It is not over yet.</source>
        <translation>{seat}さん、{site}は狙っていたんですよ。まだ勝負はこれからです。</translation>
    </message>
    <message>
        <source>I was counting on {site}! Well played, {seat}.</source>
        <translation>{site}は当てにしていたのに！{seat}さん、お見事です。</translation>
    </message>
    <message>
        <source>If your rulebook says who starts, tap that player instead.</source>
        <translation>お手持ちの説明書に決め方があれば、それに従って選んでください。</translation>
    </message>
    <message>
        <source>It cannot be more than a rack holds.</source>
        <translation>手札の上限より多くはできません。</translation>
    </message>
    <message>
        <source>It counts for turn {number}. {seat} plays next.</source>
        <translation>{number}ターン目の得点になります。次は{seat}の手番です。</translation>
    </message>
    <message numerus="yes">
        <source>It holds up to %n tile(s), which only their owner sees. Only expanding refills it.</source>
        <translation>
            <numerusform>%n枚まで持てて、持ち主だけが見られます。補充できるのは拡張したときだけです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is enclosed when %n more space(s) (is|are) filled.</source>
        <translation>
            <numerusform>あと%nマス埋まると、囲まれた都市として決算します。</numerusform>
        </translation>
    </message>
    <message>
        <source>It pays {first} for the most crops beside it and {second} for second.</source>
        <translation>接している作物が最多の人は{first}点、2位の人は{second}点を得ます。</translation>
    </message>
    <message>
        <source>Izamal</source>
        <translation>イサマル</translation>
    </message>
    <message>
        <source>Lamanai</source>
        <translation>ラマナイ</translation>
    </message>
    <message>
        <source>Latest entries: tap a wrong one to strike it out</source>
        <translation>最近の記録：間違いはタップして取り消せます</translation>
    </message>
    <message>
        <source>Latest entry</source>
        <translation>直前の得点</translation>
    </message>
    <message>
        <source>Lay out the board with all four zones open.</source>
        <translation>ボードを広げます。4つの区域をすべて使います。</translation>
    </message>
    <message>
        <source>Lay {tile} face down on {space}</source>
        <translation>{tile}を{space}に裏向きで置く</translation>
    </message>
    <message>
        <source>Letters must be two characters apart, and each row shifted by one from the last.</source>
        <translation>文字は1文字おきに並べ、行ごとに1文字ずつずらしてください。</translation>
    </message>
    <message>
        <source>Level on points, so your rulebook&apos;s tie-break decides.</source>
        <translation>同点のため、説明書の規定で決まりました。</translation>
    </message>
    <message>
        <source>MAYA</source>
        <translation>マヤ</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Misjudging how far and which way to run a planting</source>
        <translation>続けて植える枚数や向きを見誤る</translation>
    </message>
    <message>
        <source>Mix of single and double tiles</source>
        <translation>作物1個と2個のタイルの内訳</translation>
    </message>
    <message>
        <source>No award</source>
        <translation>得点なし</translation>
    </message>
    <message>
        <source>No more {crop} can be added. End your turn to score.</source>
        <translation>これ以上{crop}は足せません。手番を終えて得点してください。</translation>
    </message>
    <message>
        <source>No points</source>
        <translation>得点なし</translation>
    </message>
    <message>
        <source>Nobody scores</source>
        <translation>誰も得点しません</translation>
    </message>
    <message>
        <source>Nobody scores for {site}</source>
        <translation>{site}では誰も得点しなかった</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Nothing is planted on a temple site. Planting beside one founds its temple.</source>
        <translation>寺院予定地には植えられません。隣に植えると寺院が建ちます。</translation>
    </message>
    <message>
        <source>Nothing planted</source>
        <translation>植えた作物なし</translation>
    </message>
    <message>
        <source>Now {site} too? Leave me something, {seat}.</source>
        <translation>今度は{site}まで？{seat}さん、少しは残してくださいよ。</translation>
    </message>
    <message>
        <source>Only first and second place score, and a lone temple pays nothing.</source>
        <translation>得点するのは1位と2位だけです。寺院だけの都市は0点です。</translation>
    </message>
    <message>
        <source>Open cities</source>
        <translation>未決算の都市</translation>
    </message>
    <message>
        <source>Open city</source>
        <translation>未決算の都市</translation>
    </message>
    <message>
        <source>Or expand: lay one tile face down beside a city, then draw {draw}. A rack holds at most {limit}.</source>
        <translation>拡張する：都市の隣に1枚を裏向きで置き、{draw}枚引きます。手札の上限は{limit}枚です。</translation>
    </message>
    <message>
        <source>Other points</source>
        <translation>その他の得点</translation>
    </message>
    <message>
        <source>Other points and corrections</source>
        <translation>その他の得点・修正</translation>
    </message>
    <message>
        <source>Palenque</source>
        <translation>パレンケ</translation>
    </message>
    <message>
        <source>Pays</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>Plant a tile, or expand a city and draw.</source>
        <translation>タイルを植えるか、都市を拡張して補充してください。</translation>
    </message>
    <message>
        <source>Plant beside this site to found its temple.</source>
        <translation>隣に作物を植えると、ここに寺院が建ちます。</translation>
    </message>
    <message>
        <source>Plant it face up to score, or lay it face down to expand a city.</source>
        <translation>表向きに植えて得点するか、裏向きに置いて都市を拡張します。</translation>
    </message>
    <message>
        <source>Plant on {space}</source>
        <translation>{space}に植える</translation>
    </message>
    <message>
        <source>Plant or expand</source>
        <translation>植えるか拡張する</translation>
    </message>
    <message>
        <source>Plant {tile} on {space}</source>
        <translation>{tile}を{space}に植える</translation>
    </message>
    <message numerus="yes">
        <source>Plant · %n point(s)</source>
        <translation>
            <numerusform>植える・%n点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Plant · %n point(s) · founds {sites}</source>
        <translation>
            <numerusform>植える・%n点・{sites}に寺院が建つ</numerusform>
        </translation>
    </message>
    <message>
        <source>Plant: lay tiles of one crop face up, joined to each other and beside any tile. You draw nothing.</source>
        <translation>植える：1種類の作物のタイルを、表向きでひとつながりに、置かれているタイルの隣へ置きます。補充はありません。</translation>
    </message>
    <message>
        <source>Planted {tile} on {space}</source>
        <translation>{tile}を{space}に植えた</translation>
    </message>
    <message>
        <source>Planted: tap the number of crops in the group</source>
        <translation>植えた：つながった作物の個数をタップ</translation>
    </message>
    <message>
        <source>Planting</source>
        <translation>作物</translation>
    </message>
    <message>
        <source>Planting the wrong tile for the space</source>
        <translation>その場所に合わないタイルを植える</translation>
    </message>
    <message>
        <source>Planting: {gains}</source>
        <translation>作物：{gains}</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>Points from cities</source>
        <translation>都市で得た点</translation>
    </message>
    <message>
        <source>Points from planting</source>
        <translation>作物を植えて得た点</translation>
    </message>
    <message>
        <source>Printed award for first place</source>
        <translation>製品版の1位の得点</translation>
    </message>
    <message>
        <source>Printed award for second place</source>
        <translation>製品版の2位の得点</translation>
    </message>
    <message>
        <source>Put a tile out of the game and draw</source>
        <translation>タイル1枚をゲームから除外して補充する</translation>
    </message>
    <message>
        <source>Put a tile out of the game, with no room to expand</source>
        <translation>拡張する余地がなく、タイル1枚を除外した</translation>
    </message>
    <message>
        <source>Put {tile} out of the game</source>
        <translation>{tile}をゲームから除外する</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>手札</translation>
    </message>
    <message>
        <source>Rack and first temple</source>
        <translation>手札と最初の寺院</translation>
    </message>
    <message>
        <source>Rack {count} / {limit}</source>
        <translation>手札 {count} / {limit}</translation>
    </message>
    <message>
        <source>Rack {rack} · Stack {stack}</source>
        <translation>手札 {rack}・山札 {stack}</translation>
    </message>
    <message>
        <source>Reconstruction</source>
        <translation>再構成版</translation>
    </message>
    <message>
        <source>Return to your big groups, which score again each time. A planting earned you {mean} on average, and {seat} {better}.</source>
        <translation>大きな畑に植え足すと、そのたびに得点できます。1回の平均は、あなたが{mean}点、{seat}が{better}点でした。</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>ラウンド{number}</translation>
    </message>
    <message>
        <source>Round {round} · turn {number}</source>
        <translation>ラウンド{round}・{number}ターン目</translation>
    </message>
    <message>
        <source>Sayil</source>
        <translation>サイル</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>Score enclosed cities</source>
        <translation>囲まれた都市の決算</translation>
    </message>
    <message>
        <source>Score pad</source>
        <translation>得点メモ</translation>
    </message>
    <message>
        <source>Score the crops, not the tiles, in your own connected group of that crop.</source>
        <translation>つながっている自分の同じ作物1個につき1点です。タイルの枚数では数えません。</translation>
    </message>
    <message numerus="yes">
        <source>Scored %n point(s) for {crop}</source>
        <translation>
            <numerusform>{crop}で%n点を得た</numerusform>
        </translation>
    </message>
    <message>
        <source>Second place cannot be paid more than first.</source>
        <translation>2位の得点を1位より高くはできません。</translation>
    </message>
    <message>
        <source>Shuffle your own tiles into a face-down stack.</source>
        <translation>自分のタイルを混ぜて、裏向きの山札にします。</translation>
    </message>
    <message>
        <source>Someone else&apos;s turn?</source>
        <translation>手番の人を直す</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>山札</translation>
    </message>
    <message>
        <source>Still open at the end</source>
        <translation>終了時に未決算</translation>
    </message>
    <message>
        <source>Still open, so {percent}%</source>
        <translation>未決算のため{percent}%</translation>
    </message>
    <message numerus="yes">
        <source>Stop planting and score %n point(s)</source>
        <translation>
            <numerusform>植え終えて%n点を得る</numerusform>
        </translation>
    </message>
    <message>
        <source>Surround jungle cities with your crops.</source>
        <translation>密林の都市を、自分の作物で囲みきろう。</translation>
    </message>
    <message>
        <source>Temple sites</source>
        <translation>寺院予定地</translation>
    </message>
    <message>
        <source>That is a temple site. Plant beside it to found the temple.</source>
        <translation>そこは寺院予定地です。隣に植えると寺院が建ちます。</translation>
    </message>
    <message>
        <source>That space is taken.</source>
        <translation>そのマスは埋まっています。</translation>
    </message>
    <message>
        <source>The award of the place below</source>
        <translation>1つ下の順位の得点</translation>
    </message>
    <message>
        <source>The end of the game comes when someone has used all of their tiles.</source>
        <translation>誰かがタイルをすべて使い切ると、ゲームは終わりを迎えます。</translation>
    </message>
    <message>
        <source>The first temple must be in a zone that is always open.</source>
        <translation>最初の寺院は、人数にかかわらず使う区域に置いてください。</translation>
    </message>
    <message>
        <source>The full award, skipping no place</source>
        <translation>全員に満額（次の順位も得点）</translation>
    </message>
    <message>
        <source>The full award, skipping the next place</source>
        <translation>全員に満額（次の順位は飛ばす）</translation>
    </message>
    <message>
        <source>The only temple that stands at the start.</source>
        <translation>最初から建っている唯一の寺院です。</translation>
    </message>
    <message>
        <source>The top tile of the stack was {tile}</source>
        <translation>山札のいちばん上のタイルは{tile}だった</translation>
    </message>
    <message>
        <source>Their places split, rounded down</source>
        <translation>合計して等分（切り捨て）</translation>
    </message>
    <message>
        <source>Their places split, rounded up</source>
        <translation>合計して等分（切り上げ）</translation>
    </message>
    <message>
        <source>There are too few tiles to fill the first rack.</source>
        <translation>タイルが少なすぎて、最初の手札を配れません。</translation>
    </message>
    <message>
        <source>There is no empty space beside this turn&apos;s tiles.</source>
        <translation>この手番に植えたタイルの隣に、空きマスがありません。</translation>
    </message>
    <message>
        <source>There is no room to expand. Plant a tile, or give one up to draw.</source>
        <translation>拡張する余地がありません。タイルを植えるか、1枚除外して補充してください。</translation>
    </message>
    <message>
        <source>They share the win</source>
        <translation>勝利を分け合う</translation>
    </message>
    <message>
        <source>Think twice before closing a rival&apos;s city. On turn {number} you closed {site}: {most} for {seat}, {points} for you.</source>
        <translation>相手がリードする都市を囲むときは慎重に。{number}ターン目に囲んだ{site}は、{seat}に{most}点、あなたに{points}点でした。</translation>
    </message>
    <message>
        <source>This city has been scored.</source>
        <translation>この都市は決算済みです。</translation>
    </message>
    <message>
        <source>This rack is {seat}&apos;s. Click your own panel to see yours.</source>
        <translation>これは{seat}の手札です。自分のパネルをクリックすると自分の手札に戻ります。</translation>
    </message>
    <message>
        <source>Throwing a city wide open while you lead there</source>
        <translation>自分がリードしている都市の空きマスを増やしすぎる</translation>
    </message>
    <message>
        <source>Tied players: {rule}</source>
        <translation>同数のとき：{rule}</translation>
    </message>
    <message>
        <source>Tikal</source>
        <translation>ティカル</translation>
    </message>
    <message>
        <source>Tiles go on the spaces that light up when you lift one.</source>
        <translation>タイルは、持ち上げたときに光るマスに置けます。</translation>
    </message>
    <message>
        <source>Tiles left</source>
        <translation>残りのタイル</translation>
    </message>
    <message>
        <source>Tulum</source>
        <translation>トゥルム</translation>
    </message>
    <message>
        <source>Turn {number}</source>
        <translation>{number}ターン目</translation>
    </message>
    <message>
        <source>Turn {number} · Last round</source>
        <translation>{number}ターン目・最終ラウンド</translation>
    </message>
    <message>
        <source>Turn {number} · {seat}</source>
        <translation>{number}ターン目・{seat}</translation>
    </message>
    <message>
        <source>Two temple sites cannot share a space or touch.</source>
        <translation>寺院予定地どうしを、同じマスや隣り合うマスには置けません。</translation>
    </message>
    <message>
        <source>Two zones have the letter “{letter}”.</source>
        <translation>文字「{letter}」が2つの区域で使われています。</translation>
    </message>
    <message>
        <source>Using up tiles that were worth keeping</source>
        <translation>残しておくべきタイルを使ってしまう</translation>
    </message>
    <message>
        <source>Uxmal</source>
        <translation>ウシュマル</translation>
    </message>
    <message numerus="yes">
        <source>Watch your rivals&apos; stacks, and plant out in time. You ended with %n crop(s) on your rack.</source>
        <translation>
            <numerusform>相手の山札の残りを見て、早めに植えきりましょう。手札に作物が%n個残りました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Went first</source>
        <translation>1番手</translation>
    </message>
    <message>
        <source>What cities pay</source>
        <translation>都市の得点</translation>
    </message>
    <message>
        <source>What do players who are tied in a city get?</source>
        <translation>都市の決算で同数になった人の得点はどうなりますか？</translation>
    </message>
    <message numerus="yes">
        <source>What does a city with %n face-down tile(s) pay? Type first place, then second place.</source>
        <translation>
            <numerusform>裏向きのタイルが%n枚の都市は何点ですか？1位、2位の順に入力してください。</numerusform>
        </translation>
    </message>
    <message>
        <source>What percentage of its awards does an open city pay at the end? Type 0 if it pays nothing.</source>
        <translation>終了時に未決算の都市は、本来の得点の何パーセントになりますか？得点にならないなら0と入力してください。</translation>
    </message>
    <message>
        <source>Whether and where to expand</source>
        <translation>拡張するかどうかとその場所</translation>
    </message>
    <message>
        <source>Whether and where to plant</source>
        <translation>植えるかどうかとその場所</translation>
    </message>
    <message>
        <source>Which tile to give up</source>
        <translation>手放すタイル</translation>
    </message>
    <message>
        <source>Which tile to plant</source>
        <translation>植えるタイル</translation>
    </message>
    <message>
        <source>With no room to expand, drop a tile here to put it out of the game and draw.</source>
        <translation>拡張する余地がないときは、タイルをここに入れてゲームから除外し、補充できます。</translation>
    </message>
    <message>
        <source>With {players} players the open zones must form one piece of at least {count} spaces.</source>
        <translation>{players}人で使う区域は、{count}マス以上のひと続きでなければなりません。</translation>
    </message>
    <message>
        <source>Yaxhá</source>
        <translation>ヤシュハ</translation>
    </message>
    <message>
        <source>You draw by expanding: drop a tile from your rack beside a city.</source>
        <translation>補充は拡張で行います。手札のタイルを都市の隣に置いてください。</translation>
    </message>
    <message>
        <source>You have already picked {space}. Undo to pick another.</source>
        <translation>すでに{space}を選んでいます。変えるには「元に戻す」を使ってください。</translation>
    </message>
    <message>
        <source>You plant one crop a turn, and this turn it is {crop}.</source>
        <translation>1手番に植えられる作物は1種類で、今回は{crop}です。</translation>
    </message>
    <message>
        <source>Your rack is empty and there is no room to expand. Give up a tile to draw.</source>
        <translation>手札がなく、拡張する余地もありません。タイルを1枚除外して補充してください。</translation>
    </message>
    <message>
        <source>Your rack is empty. Choose where to expand with your stack&apos;s top tile.</source>
        <translation>手札がありません。山札の一番上のタイルで拡張するマスを選んでください。</translation>
    </message>
    <message>
        <source>Your rack is empty. Drag your stack&apos;s top tile to a lit space to expand.</source>
        <translation>手札がありません。山札のタイルを光ったマスへドラッグして拡張してください。</translation>
    </message>
    <message>
        <source>corn</source>
        <translation>コーン</translation>
    </message>
    <message numerus="yes">
        <source>harvested {crop} for %n point(s)</source>
        <translation>
            <numerusform>{crop}の収穫で%n点</numerusform>
        </translation>
    </message>
    <message>
        <source>pepper</source>
        <translation>トウガラシ</translation>
    </message>
    <message>
        <source>potato</source>
        <translation>じゃがいも</translation>
    </message>
    <message numerus="yes">
        <source>shared {site} for %n point(s)</source>
        <translation>
            <numerusform>{site}を分け合って%n点</numerusform>
        </translation>
    </message>
    <message>
        <source>squash</source>
        <translation>スクワッシュ</translation>
    </message>
    <message numerus="yes">
        <source>took {site} for %n point(s)</source>
        <translation>
            <numerusform>{site}を制して%n点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>was runner-up in {site} for %n point(s)</source>
        <translation>
            <numerusform>{site}の次点で%n点</numerusform>
        </translation>
    </message>
    <message>
        <source>{action} · encloses {sites} for no points</source>
        <translation>{action}・{sites}を囲む（得点なし）</translation>
    </message>
    <message>
        <source>{action} · encloses {sites}: {awards}</source>
        <translation>{action}・{sites}を囲む：{awards}</translation>
    </message>
    <message>
        <source>{awards} ({percent}% of the full value)</source>
        <translation>{awards}（本来の{percent}%）</translation>
    </message>
    <message>
        <source>{crop} ×{symbols}</source>
        <translation>{crop}×{symbols}</translation>
    </message>
    <message>
        <source>{gains}</source>
        <translation>{gains}</translation>
    </message>
    <message>
        <source>{one} + {other}</source>
        <translation>{one}＋{other}</translation>
    </message>
    <message>
        <source>{seat} +{points}</source>
        <translation>{seat} +{points}</translation>
    </message>
    <message numerus="yes">
        <source>{seat} drew %n tile(s)</source>
        <translation>
            <numerusform>{seat}がタイルを%n枚引いた</numerusform>
        </translation>
    </message>
    <message>
        <source>{seat} drew {tiles}</source>
        <translation>{seat}が{tiles}を引いた</translation>
    </message>
    <message>
        <source>{seat} enclosed {site}: {awards}</source>
        <translation>{seat}の手で{site}が囲まれた：{awards}</translation>
    </message>
    <message>
        <source>{seat} expanded {site}</source>
        <translation>{seat}：{site}を拡張</translation>
    </message>
    <message>
        <source>{seat} now leads {site}</source>
        <translation>{seat}：{site}で逆転</translation>
    </message>
    <message>
        <source>{seat} scored {count} for {crop}</source>
        <translation>{seat}：{crop}で{count}点</translation>
    </message>
    <message>
        <source>{seat} to play · {when}</source>
        <translation>{seat}の手番（{when}）</translation>
    </message>
    <message>
        <source>{seat} founded {site}</source>
        <translation>{seat}が{site}を築いた</translation>
    </message>
    <message>
        <source>{seat} goes first</source>
        <translation>1番手は{seat}</translation>
    </message>
    <message>
        <source>{seat} is out of tiles: last round</source>
        <translation>{seat}がタイルを使い切った：最終ラウンド</translation>
    </message>
    <message>
        <source>{seat} is out of tiles: the game ends</source>
        <translation>{seat}がタイルを使い切った：ゲーム終了</translation>
    </message>
    <message>
        <source>{seat} shares {site}</source>
        <translation>{seat}が{site}を分け合った</translation>
    </message>
    <message numerus="yes">
        <source>{seat} starts with %n point(s)</source>
        <translation>
            <numerusform>{seat}が持ち点%n点を得た</numerusform>
        </translation>
    </message>
    <message>
        <source>{seat} takes {site}</source>
        <translation>{seat}が{site}を制した</translation>
    </message>
    <message numerus="yes">
        <source>{seat}: %n crop(s), scored {points}</source>
        <translation>
            <numerusform>{seat}：作物%n個で{points}点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{seat}: %n crop(s), would score {points}</source>
        <translation>
            <numerusform>{seat}：作物%n個、いま決算すると{points}点</numerusform>
        </translation>
    </message>
    <message>
        <source>{site} as well? You are too quick for me, {seat}.</source>
        <translation>{site}もですか？{seat}さんの速さにはかないません。</translation>
    </message>
    <message>
        <source>{site} is enclosed</source>
        <translation>{site}が囲まれた</translation>
    </message>
    <message>
        <source>{site} is still open and pays {percent}%</source>
        <translation>{site}は未決算のため得点は{percent}%</translation>
    </message>
    <message>
        <source>{site} pays {first} and {second}</source>
        <translation>{site}の得点は1位{first}点、2位{second}点</translation>
    </message>
    <message>
        <source>{source} {points}</source>
        <translation>{source}{points}</translation>
    </message>
    <message>
        <source>{tile} on {space}</source>
        <translation>{space}の{tile}</translation>
    </message>
    <message>
        <source>{when}: {deed}.</source>
        <translation>{when}：{deed}</translation>
    </message>
    <message>
        <source>Who wins by your rulebook?</source>
        <translation>お手持ちの説明書では誰の勝ちですか？</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n人</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a temple site</source>
        <translation>寺院予定地を追加</translation>
    </message>
    <message>
        <source>Add a zone</source>
        <translation>ゾーンを追加</translation>
    </message>
    <message>
        <source>An empty map</source>
        <translation>空のマップ</translation>
    </message>
    <message>
        <source>At the end of the game, rounded down.</source>
        <translation>ゲーム終了時に、端数を切り捨てて得点します。</translation>
    </message>
    <message>
        <source>Awards by size</source>
        <translation>大きさごとの得点</translation>
    </message>
    <message>
        <source>Click its space, then type its name.</source>
        <translation>マスをクリックして、名前を入力してください。</translation>
    </message>
    <message>
        <source>Drag a temple site to move it. Click a site or a zone to edit it.</source>
        <translation>寺院予定地はドラッグで動かせます。予定地やゾーンをクリックすると編集できます。</translation>
    </message>
    <message>
        <source>Drag over its first spaces. It then has a button of its own.</source>
        <translation>最初のマスをなぞってください。そのゾーンのボタンが追加されます。</translation>
    </message>
    <message>
        <source>Drag over spaces to paint them with this zone.</source>
        <translation>マスをなぞって、このゾーンに塗ってください。</translation>
    </message>
    <message>
        <source>Drag over spaces to take them away. One with a temple site stays.</source>
        <translation>なぞったマスを消します。寺院予定地のあるマスは残ります。</translation>
    </message>
    <message>
        <source>Drag to move all the spaces together.</source>
        <translation>ドラッグすると、すべてのマスが一緒に動きます。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>消す</translation>
    </message>
    <message>
        <source>Fewest players</source>
        <translation>最少人数</translation>
    </message>
    <message>
        <source>Finish the last round</source>
        <translation>最終ラウンドを最後まで行う</translation>
    </message>
    <message>
        <source>First and second place for 0 face-down tiles, then for 1, and so on, as in 0 0, 4 2, 8 4.</source>
        <translation>裏向きタイルが0枚、1枚…のときの1位と2位の得点を、「0 0, 4 2, 8 4」のように並べます。</translation>
    </message>
    <message>
        <source>First place</source>
        <translation>1位</translation>
    </message>
    <message>
        <source>For each further tile</source>
        <translation>それ以降の1枚ごと</translation>
    </message>
    <message>
        <source>In one player&apos;s set.</source>
        <translation>1人分の枚数です。</translation>
    </message>
    <message>
        <source>It is not on a space of the map.</source>
        <translation>マップのマスに置かれていません。</translation>
    </message>
    <message>
        <source>Most tiles on a rack</source>
        <translation>手札の上限</translation>
    </message>
    <message>
        <source>Open cities pay (%)</source>
        <translation>未決算の都市の得点（%）</translation>
    </message>
    <message>
        <source>Otherwise the game ends once someone is out of tiles.</source>
        <translation>オフにすると、誰かのタイルが尽きた時点でゲームが終わります。</translation>
    </message>
    <message>
        <source>Outposts</source>
        <translation>飛び地</translation>
    </message>
    <message>
        <source>Row {row} has spaces in no zone. Paint or erase them.</source>
        <translation>{row}行に、どのゾーンにも属さないマスがあります。塗るか消してください。</translation>
    </message>
    <message>
        <source>Second place</source>
        <translation>2位</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>ずらす</translation>
    </message>
    <message>
        <source>Slide the middle into place first. Then drag a space near a corner to where the photograph has it.</source>
        <translation>先に「ずらす」で中央を合わせてから、隅に近いマスを写真の同じマスまでドラッグしてください。</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>伸縮</translation>
    </message>
    <message>
        <source>The full award, and no place is skipped</source>
        <translation>全員が満額（次の順位は飛ばさない）</translation>
    </message>
    <message>
        <source>The full award, and the next place is skipped</source>
        <translation>全員が満額（次の順位は飛ばす）</translation>
    </message>
    <message>
        <source>The points that each player begins with, in turn order.</source>
        <translation>各プレイヤーの最初の得点を、手番順に並べます。</translation>
    </message>
    <message>
        <source>The temple that stands at the start</source>
        <translation>最初から建っている寺院</translation>
    </message>
    <message>
        <source>The zone is open with this many players or more.</source>
        <translation>この人数以上のとき、このゾーンを使います。</translation>
    </message>
    <message>
        <source>Their places pooled and split, rounded down</source>
        <translation>順位の得点を合計して等分（切り捨て）</translation>
    </message>
    <message>
        <source>Their places pooled and split, rounded up</source>
        <translation>順位の得点を合計して等分（切り上げ）</translation>
    </message>
    <message>
        <source>Tied players get</source>
        <translation>同数のときの得点</translation>
    </message>
    <message>
        <source>Tiles drawn after expanding</source>
        <translation>拡張の後に引く枚数</translation>
    </message>
    <message>
        <source>Tiles drawn at the start</source>
        <translation>最初に引く枚数</translation>
    </message>
    <message>
        <source>Tiles with one crop</source>
        <translation>作物1個のタイル</translation>
    </message>
    <message>
        <source>Tiles with two crops</source>
        <translation>作物2個のタイル</translation>
    </message>
    <message>
        <source>When no city has room, an expansion may found a temple.</source>
        <translation>どの都市にも空きがないとき、拡張で寺院を建てられます。</translation>
    </message>
    <message numerus="yes">
        <source>With %n face-down tile(s), second place is paid more than first.</source>
        <translation>
            <numerusform>裏向きタイル%n枚のとき、2位の得点が1位を上回っています。</numerusform>
        </translation>
    </message>
    <message>
        <source>Yucatán</source>
        <translation>ユカタン</translation>
    </message>
    <message>
        <source>Zone {letter}</source>
        <translation>ゾーン{letter}</translation>
    </message>
    <message>
        <source>{zone}: {count}+ players</source>
        <translation>{zone}：{count}人以上</translation>
    </message>
</context>
</TS>
