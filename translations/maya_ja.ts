<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP">
<context>
    <name>maya</name>
    <message numerus="yes">
        <source>%n face-down tile(s): {first} and {second}</source>
        <translation>
            <numerusform>裏向きのタイル%n枚：{first}点と{second}点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) left to play</source>
        <translation>
            <numerusform>残りのタイル %n枚</numerusform>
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
        <translation>タイルをマップへドラッグして、植えるか、都市を拡張して補充します。</translation>
    </message>
    <message>
        <source>Drag a tile to plant it. No city has room, so expanding founds a new temple.</source>
        <translation>タイルをドラッグして植えます。都市に余地がないため、拡張すると新しい寺院が建ちます。</translation>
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
        <source>End of the game</source>
        <translation>ゲーム終了</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>ターン終了</translation>
    </message>
    <message>
        <source>Expand {site} onto {space}</source>
        <translation>{site}を{space}へ拡張する</translation>
    </message>
    <message>
        <source>Expand {site} to {first}/{second} · draw {count}</source>
        <translation>{site}を拡張（{first}/{second}点）・{count}枚補充</translation>
    </message>
    <message>
        <source>Expanded {site} onto {space}</source>
        <translation>{site}を{space}へ拡張した</translation>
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
        <source>These are reconstructed rules, pieced together from reviews. Our own are: the random first player and the others&apos; head start; planting in a chain that scores once; keeping cities apart; expanding with an empty rack or no room; city awards and ties; finishing the last round; half value for open cities; and a shared win on equal scores.</source>
        <translation>レビューをもとに組み立てた再構成ルールです。次の点は独自に決めました：ランダムな1番手と後手の持ち点、一列に植えて1回だけ得点すること、都市どうしをつなげないこと、手札や余地がないときの拡張、都市の得点と同数の扱い、最終ラウンドを最後まで行うこと、未決算の都市の得点を半分にすること、同点なら勝利を分け合うこと。</translation>
    </message>
    <message numerus="yes">
        <source>It belongs to {seat}, in a group of %n crop(s).</source>
        <translation>
            <numerusform>{seat}のタイルです。つながっている作物は%n個です。</numerusform>
        </translation>
    </message>
    <message>
        <source>It cannot be more than a rack holds.</source>
        <translation>手札の上限より多くはできません。</translation>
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
            <numerusform>あと%nマス埋まると囲まれます。</numerusform>
        </translation>
    </message>
    <message>
        <source>It needs {low} to {high} entries, not {count}.</source>
        <translation>項目は{low}～{high}個必要ですが、{count}個あります。</translation>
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
        <source>Lay {tile} face down on {space}</source>
        <translation>{tile}を{space}に裏向きで置く</translation>
    </message>
    <message>
        <source>Letters must be two characters apart, and each row shifted by one from the last.</source>
        <translation>文字は1文字おきに並べ、行ごとに1文字ずつずらしてください。</translation>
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
        <source>Mix of single and double tiles</source>
        <translation>作物1個と2個のタイルの内訳</translation>
    </message>
    <message>
        <source>No more {crop} can be added. End your turn to score.</source>
        <translation>これ以上{crop}は足せません。手番を終えると得点します。</translation>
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
        <source>Open cities</source>
        <translation>未決算の都市</translation>
    </message>
    <message>
        <source>Open city</source>
        <translation>未決算の都市</translation>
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
        <source>Planted {tile} on {space}</source>
        <translation>{tile}を{space}に植えた</translation>
    </message>
    <message>
        <source>Planting</source>
        <translation>作物</translation>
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
        <source>Sayil</source>
        <translation>サイル</translation>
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
        <source>Stack</source>
        <translation>山札</translation>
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
        <source>The first temple must be in a zone that is always open.</source>
        <translation>最初の寺院は、人数にかかわらず使う区域に置いてください。</translation>
    </message>
    <message>
        <source>The top tile of the stack was {tile}</source>
        <translation>山札のいちばん上のタイルは{tile}だった</translation>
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
        <source>This city has been scored.</source>
        <translation>この都市は決算済みです。</translation>
    </message>
    <message>
        <source>This rack is {seat}&apos;s. Click your own panel to see yours.</source>
        <translation>これは{seat}の手札です。自分のパネルをクリックすると自分の手札に戻ります。</translation>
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
        <source>Tulum</source>
        <translation>トゥルム</translation>
    </message>
    <message>
        <source>Turn {number}</source>
        <translation>ターン{number}</translation>
    </message>
    <message>
        <source>Turn {number} · Last round</source>
        <translation>ターン{number}・最終ラウンド</translation>
    </message>
    <message>
        <source>Turn {number} · {seat}</source>
        <translation>ターン{number}・{seat}</translation>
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
        <source>Uxmal</source>
        <translation>ウシュマル</translation>
    </message>
    <message>
        <source>What cities pay</source>
        <translation>都市の得点</translation>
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
        <source>Your rack is empty. Drag your stack&apos;s top tile to a lit space to expand.</source>
        <translation>手札がありません。山札のタイルを光ったマスへドラッグして拡張してください。</translation>
    </message>
    <message>
        <source>corn</source>
        <translation>コーン</translation>
    </message>
    <message>
        <source>pepper</source>
        <translation>トウガラシ</translation>
    </message>
    <message>
        <source>potato</source>
        <translation>じゃがいも</translation>
    </message>
    <message>
        <source>squash</source>
        <translation>スクワッシュ</translation>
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
        <source>{crop} ×{symbols}</source>
        <translation>{crop}×{symbols}</translation>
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
        <source>{seat} goes first</source>
        <translation>{seat}が1番手</translation>
    </message>
    <message>
        <source>{seat} is out of tiles: last round</source>
        <translation>{seat}がタイルを使い切った：最終ラウンド</translation>
    </message>
    <message>
        <source>{seat} is out of tiles: the game ends</source>
        <translation>{seat}がタイルを使い切った：ゲーム終了</translation>
    </message>
    <message numerus="yes">
        <source>{seat} starts with %n point(s)</source>
        <translation>
            <numerusform>{seat}は持ち点%n点で始める</numerusform>
        </translation>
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
        <source>{site} is enclosed</source>
        <translation>{site}が囲まれた</translation>
    </message>
    <message>
        <source>{site} is still open and pays {percent}%</source>
        <translation>{site}は未決算のため得点は{percent}%</translation>
    </message>
    <message>
        <source>{site} pays {first} and {second}</source>
        <translation>{site}の得点は{first}点と{second}点</translation>
    </message>
    <message>
        <source>{tile} on {space}</source>
        <translation>{space}の{tile}</translation>
    </message>
</context>
</TS>
