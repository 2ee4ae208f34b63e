<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP">
<context>
    <name>aftershock</name>
    <message>
        <source>${cost}M of ${money}M</source>
        <translation>${cost}M／所持金${money}M</translation>
    </message>
    <message>
        <source>${money}M ÷ 2, rounded down</source>
        <translation>${money}M÷2（端数切り捨て）</translation>
    </message>
    <message>
        <source>${price}M</source>
        <translation>${price}M</translation>
    </message>
    <message>
        <source>${price}M to {seat}</source>
        <translation>{seat}に${price}M</translation>
    </message>
    <message>
        <source>${share}M each, and ${rest}M stays in the bank</source>
        <translation>1人${share}Mずつ。銀行に${rest}M残ります</translation>
    </message>
    <message numerus="yes">
        <source>%n marker(s) short</source>
        <translation>
            <numerusform>マーカー%n個不足</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n meeple(s) shocked</source>
        <translation>
            <numerusform>ミープル%n個がショック</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n人</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n点</numerusform>
        </translation>
    </message>
    <message>
        <source>A bridge already stands there.</source>
        <translation>そこにはすでに橋が架かっています。</translation>
    </message>
    <message>
        <source>A bridge card also gives a meeple, which may be planned in a different area.</source>
        <translation>橋カードではミープルも1個得ます。橋とは別のエリアに計画してもかまいません。</translation>
    </message>
    <message>
        <source>A bridge is dismantled only to build another.</source>
        <translation>橋を解体できるのは、別の橋を架けるときだけです。</translation>
    </message>
    <message>
        <source>A bridge must start from the area you planned it in.</source>
        <translation>橋は、計画したエリアにつながる場所にしか架けられません。</translation>
    </message>
    <message>
        <source>A bridge starts from its planned area and takes a piece for each section. You may dismantle your own.</source>
        <translation>橋は計画したエリアから架け、セクション1つにつきピースを1個使います。自分の橋は解体できます。</translation>
    </message>
    <message>
        <source>A deal</source>
        <translation>取引</translation>
    </message>
    <message>
        <source>A deal with {seat}</source>
        <translation>{seat}と取引</translation>
    </message>
    <message>
        <source>A game of {count} needs at least {need} cards.</source>
        <translation>{count}人で遊ぶには、カードが{need}枚以上必要です。</translation>
    </message>
    <message>
        <source>A hidden card</source>
        <translation>伏せられたカード</translation>
    </message>
    <message>
        <source>A meeple pays $1M for each bridge of another player. One that does not move goes back to the supply.</source>
        <translation>ほかの人の橋は、1本渡るごとにミープル1個につき$1Mです。動かさないミープルはサプライに戻します。</translation>
    </message>
    <message>
        <source>A pleasure doing business, {seat}.</source>
        <translation>{seat}さん、いい取引でした。</translation>
    </message>
    <message>
        <source>A shocked meeple cannot stay in its area.</source>
        <translation>ショックを受けたミープルは、そのエリアに残れません。</translation>
    </message>
    <message>
        <source>A vote for a space to score. Each of yours goes on a different space.</source>
        <translation>得点計算してほしいマスへの1票です。自分のものは、すべて別々のマスに置きます。</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>応じる</translation>
    </message>
    <message>
        <source>Add an area</source>
        <translation>エリアを追加</translation>
    </message>
    <message>
        <source>Added to the die</source>
        <translation>ダイスに足す数</translation>
    </message>
    <message>
        <source>AfterShock</source>
        <translation>アフターショック</translation>
    </message>
    <message>
        <source>Aftershock</source>
        <translation>余震</translation>
    </message>
    <message>
        <source>Aftershock +{bonus}</source>
        <translation>余震+{bonus}</translation>
    </message>
    <message>
        <source>Aftershock card</source>
        <translation>余震カード</translation>
    </message>
    <message>
        <source>Aftershocks</source>
        <translation>余震</translation>
    </message>
    <message>
        <source>Aftershocks to come</source>
        <translation>これから起こす余震</translation>
    </message>
    <message>
        <source>All the cards are shuffled again for each round.</source>
        <translation>ラウンドごとに、すべてのカードを混ぜ直します。</translation>
    </message>
    <message>
        <source>All {count}</source>
        <translation>{count}個まとめて</translation>
    </message>
    <message numerus="yes">
        <source>An area that scores with %n marker(s) or more. Points by rank: {awards}.</source>
        <translation>
            <numerusform>マーカーが%n個以上で得点になるエリアです。順位ごとの得点：{awards}。</numerusform>
        </translation>
    </message>
    <message>
        <source>An empty bridge space.</source>
        <translation>空いている橋スペースです。</translation>
    </message>
    <message>
        <source>An empty map</source>
        <translation>空のマップ</translation>
    </message>
    <message>
        <source>An extra marker</source>
        <translation>追加のマーカー</translation>
    </message>
    <message>
        <source>An extra vote for a space to score. It may join your own score marker.</source>
        <translation>得点計算してほしいマスへの追加の1票です。自分のスコアマーカーと同じマスにも置けます。</translation>
    </message>
    <message>
        <source>An influence marker may join your own. A space needs two markers to score; San Rafael needs one.</source>
        <translation>影響力マーカーは自分のマーカーと重ねられます。得点にはマーカーが2個、サン・ラファエルだけは1個必要です。</translation>
    </message>
    <message>
        <source>An offer from {seat}</source>
        <translation>{seat}からの提案</translation>
    </message>
    <message>
        <source>Another time, then.</source>
        <translation>では、またの機会に。</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>エリア</translation>
    </message>
    <message>
        <source>Area card</source>
        <translation>エリアカード</translation>
    </message>
    <message>
        <source>Area cards, and no others, need an area and a number of meeples.</source>
        <translation>エリアとミープルの数は、エリアカードにだけ、必ず指定します。</translation>
    </message>
    <message>
        <source>Area scoring</source>
        <translation>エリアの得点</translation>
    </message>
    <message>
        <source>Area {number}</source>
        <translation>エリア{number}</translation>
    </message>
    <message>
        <source>Areas</source>
        <translation>エリア</translation>
    </message>
    <message>
        <source>Areas and their awards</source>
        <translation>エリアとその配点</translation>
    </message>
    <message>
        <source>Areas, in the order of scoring</source>
        <translation>エリア（得点計算の順）</translation>
    </message>
    <message>
        <source>Awards</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>Awards go from the highest to the lowest.</source>
        <translation>配点は高い順に並べます。</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>銀行</translation>
    </message>
    <message>
        <source>Bank ${money}M</source>
        <translation>銀行 ${money}M</translation>
    </message>
    <message>
        <source>Begin round {number}</source>
        <translation>ラウンド{number}を始める</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>橋</translation>
    </message>
    <message>
        <source>Bridge pieces for each player</source>
        <translation>1人あたりの橋ピース</translation>
    </message>
    <message>
        <source>Bridge pieces left: {count}</source>
        <translation>残りの橋ピース：{count}</translation>
    </message>
    <message>
        <source>Bridge pieces on the map</source>
        <translation>盤上の橋ピース</translation>
    </message>
    <message>
        <source>Bridges crossed: {seats}</source>
        <translation>渡った橋の持ち主：{seats}</translation>
    </message>
    <message>
        <source>Broke it</source>
        <translation>破った</translation>
    </message>
    <message>
        <source>Broken pledges</source>
        <translation>破った約束</translation>
    </message>
    <message numerus="yes">
        <source>Build a bridge out of your crowded areas. You lost %n meeple(s) to aftershocks.</source>
        <translation>
            <numerusform>人の多いエリアには避難用の橋を架けましょう。余震でミープルを%n個失いました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Build from {area} to {end}: %n piece(s)</source>
        <translation>
            <numerusform>{area}から{end}へ架ける：ピース%n個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Build from {area} to {end}: %n piece(s), by dismantling</source>
        <translation>
            <numerusform>{area}から{end}へ架ける：ピース%n個（解体が必要）</numerusform>
        </translation>
    </message>
    <message>
        <source>Build on an empty bridge space beside the area you planned, or move a standing bridge there.</source>
        <translation>計画したエリアの空いた橋スペースに、橋を架けてください。架けてある橋も移せます。</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>建設</translation>
    </message>
    <message>
        <source>Building bridges</source>
        <translation>橋の建設</translation>
    </message>
    <message>
        <source>Buy another player&apos;s card with a purchase token, or pass.</source>
        <translation>ほかの人のカードを購入トークンで買うか、パスしてください。</translation>
    </message>
    <message>
        <source>Buy one card from another player, using a purchase token. The seller gets the money.</source>
        <translation>購入トークンを使い、ほかの人のカードを1枚買います。代金は売り手が受け取ります。</translation>
    </message>
    <message>
        <source>Buy {card} from {seat} for ${price}M and $1M tax</source>
        <translation>{seat}の{card}を${price}Mと税金$1Mで買う</translation>
    </message>
    <message>
        <source>Buy {card} from {seat} for ${price}M with the {token} token</source>
        <translation>{token}トークンで{seat}の{card}を${price}Mで買う</translation>
    </message>
    <message>
        <source>By the rules, the youngest player starts.</source>
        <translation>ルールでは、いちばん若い人から始めます。</translation>
    </message>
    <message>
        <source>Cards dealt</source>
        <translation>配る枚数</translation>
    </message>
    <message>
        <source>Cards from the market</source>
        <translation>市場で得るカード</translation>
    </message>
    <message>
        <source>Cards in hand</source>
        <translation>手札の枚数</translation>
    </message>
    <message>
        <source>Check whom a marker pays. In round {number} yours made {space} score: {points} for {seat}, {own} for you.</source>
        <translation>マーカーで誰が得をするか確かめましょう。ラウンド{number}は自分のマーカーで{space}が得点になり、{seat}に{points}点、自分には{own}点でした。</translation>
    </message>
    <message numerus="yes">
        <source>Choose %n meeple(s) to shock</source>
        <translation>
            <numerusform>ショックを与えるミープルを%n個選びます</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Choose %n more meeple(s) in {area} to shock.</source>
        <translation>
            <numerusform>{area}でショックを与えるミープルを、あと%n個選んでください。</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose an area for every piece.</source>
        <translation>すべてのコマについて、置くエリアを選んでください。</translation>
    </message>
    <message>
        <source>Choose an empty bridge space beside the area you planned.</source>
        <translation>計画したエリアにつながる、空いた橋スペースを選んでください。</translation>
    </message>
    <message>
        <source>Choose one of your bridges to dismantle.</source>
        <translation>解体する自分の橋を選んでください。</translation>
    </message>
    <message>
        <source>Choose the aftershock to set off next.</source>
        <translation>次に起こす余震を選んでください。</translation>
    </message>
    <message>
        <source>Choose the cards to keep and pay for. The rest go on sale.</source>
        <translation>代金を払って残すカードを選んでください。ほかは売りに出ます。</translation>
    </message>
    <message>
        <source>Choose your own if there are too few others. Owners then flee, starting on your left.</source>
        <translation>ほかの人の分で足りなければ、自分のものも選びます。そのあと、左隣の人から順に避難します。</translation>
    </message>
    <message>
        <source>Clear for the next aftershock</source>
        <translation>クリアして次の余震へ</translation>
    </message>
    <message>
        <source>Clear for the next route</source>
        <translation>クリアして次の経路へ</translation>
    </message>
    <message numerus="yes">
        <source>Click %n more meeple(s) in {area} to shock.</source>
        <translation>
            <numerusform>{area}でショックを与えるミープルを、あと%n個クリックしてください。</numerusform>
        </translation>
    </message>
    <message>
        <source>Click one of your bridges to dismantle it.</source>
        <translation>解体する自分の橋をクリックしてください。</translation>
    </message>
    <message>
        <source>Click the aftershock to set off next.</source>
        <translation>次に起こす余震をクリックしてください。</translation>
    </message>
    <message>
        <source>Click to look through it.</source>
        <translation>クリックすると中身を確認できます。</translation>
    </message>
    <message>
        <source>Click where it lies, then type its name and awards.</source>
        <translation>置く場所をクリックし、名前と得点を入力してください。</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>コスト</translation>
    </message>
    <message>
        <source>Cost printed on the card</source>
        <translation>カードに書かれたコスト</translation>
    </message>
    <message>
        <source>Cost: ${cost}M</source>
        <translation>コスト：${cost}M</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>山札</translation>
    </message>
    <message>
        <source>Deck {count}</source>
        <translation>山札 {count}</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>断る</translation>
    </message>
    <message>
        <source>Discard pile</source>
        <translation>捨て札</translation>
    </message>
    <message>
        <source>Discards {count}</source>
        <translation>捨て札 {count}</translation>
    </message>
    <message>
        <source>Discounts not yet used</source>
        <translation>まだ使っていない値引き</translation>
    </message>
    <message numerus="yes">
        <source>Dismantle {one} – {other} for %n piece(s)</source>
        <translation>
            <numerusform>{one}～{other}を解体してピース%n個を戻す</numerusform>
        </translation>
    </message>
    <message>
        <source>Dismantle {one} – {other}, and build from {area} to {end}</source>
        <translation>{one}～{other}を解体し、{area}から{end}へ架け替える</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>決定</translation>
    </message>
    <message>
        <source>Done: pay ${cost}M</source>
        <translation>決定：${cost}M払う</translation>
    </message>
    <message>
        <source>Drag a pledge to an area, or press Talk to offer a deal. Neither is binding.</source>
        <translation>約束をエリアへドラッグするか、「話しかける」で取引してください。守る義務はありません。</translation>
    </message>
    <message>
        <source>Drag another player&apos;s card onto a purchase token to buy it, or pass.</source>
        <translation>ほかの人のカードを購入トークンへドラッグして買うか、パスしてください。</translation>
    </message>
    <message>
        <source>Drag every piece to an area, on your planning board or on the map.</source>
        <translation>すべてのコマを、計画ボードかマップのエリアへドラッグしてください。</translation>
    </message>
    <message>
        <source>Drag from one area to another, then type how many pieces it takes.</source>
        <translation>エリアから別のエリアへドラッグし、必要なピースの数を入力してください。</translation>
    </message>
    <message>
        <source>Drag or click cards to keep them</source>
        <translation>残すカードをドラッグするかクリックします</translation>
    </message>
    <message>
        <source>Drag this to move all your shocked meeples together.</source>
        <translation>これをドラッグすると、ショックを受けた自分のミープルをまとめて動かせます。</translation>
    </message>
    <message numerus="yes">
        <source>Drag your %n shocked meeple(s) to another area, or back to your supply.</source>
        <translation>
            <numerusform>ショックを受けたミープル%n個を、別のエリアかサプライへドラッグしてください。</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag your bridge onto an empty bridge space beside the area you planned.</source>
        <translation>計画したエリアにつながる、空いた橋スペースへ橋をドラッグしてください。</translation>
    </message>
    <message>
        <source>Drag your bridge to an empty bridge space beside its area, or move a standing one there.</source>
        <translation>計画したエリアの空いた橋スペースへ、橋をドラッグしてください。架けてある橋も移せます。</translation>
    </message>
    <message>
        <source>Draw a bridge space</source>
        <translation>橋スペースを描く</translation>
    </message>
    <message>
        <source>Each discount works once a round, and gives no change. The +1 token never runs out.</source>
        <translation>値引きはそれぞれラウンドに1回で、おつりは出ません。+1トークンは何度でも使えます。</translation>
    </message>
    <message>
        <source>Each of 3, 4 and 5 needs one layout.</source>
        <translation>3人、4人、5人のそれぞれに配置が1つ必要です。</translation>
    </message>
    <message>
        <source>Each player moves their own shocked meeples, in turn.</source>
        <translation>ショックを受けたミープルは、持ち主が順番に動かします。</translation>
    </message>
    <message>
        <source>End of the round</source>
        <translation>ラウンド終了</translation>
    </message>
    <message>
        <source>Every face, with commas between.</source>
        <translation>すべての面をカンマで区切って入力します。</translation>
    </message>
    <message numerus="yes">
        <source>Everyone was dealt %n card(s)</source>
        <translation>
            <numerusform>全員にカードが%n枚ずつ配られた</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone&apos;s markers are revealed</source>
        <translation>全員のマーカーが公開された</translation>
    </message>
    <message>
        <source>Exactly one layout must be for {count} players.</source>
        <translation>{count}人用のマップは、ちょうど1つ必要です。</translation>
    </message>
    <message numerus="yes">
        <source>Fight the close contests. In round {number}, one more meeple in {space} was worth %n point(s).</source>
        <translation>
            <numerusform>接戦を取りにいきましょう。ラウンド{number}は、{space}にミープルがあと1個あれば%n点増えていました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Final scores</source>
        <translation>最終結果へ</translation>
    </message>
    <message>
        <source>First place, then second, as in 10, 5.</source>
        <translation>「10, 5」のように1位、2位の順に入力します。</translation>
    </message>
    <message>
        <source>Flee to {area} for free</source>
        <translation>無料で{area}へ避難する</translation>
    </message>
    <message>
        <source>Flee to {area} · toll: {bill}</source>
        <translation>{area}へ避難する・通行料：{bill}</translation>
    </message>
    <message>
        <source>For sale</source>
        <translation>売りに出す</translation>
    </message>
    <message>
        <source>For {counts} players</source>
        <translation>{counts}人用</translation>
    </message>
    <message>
        <source>For {seat}</source>
        <translation>{seat}の代理</translation>
    </message>
    <message>
        <source>For {seat}: {words}</source>
        <translation>（{seat}の代理）{words}</translation>
    </message>
    <message>
        <source>Fremont</source>
        <translation>フリーモント</translation>
    </message>
    <message>
        <source>Getting less from an aftershock than it could give</source>
        <translation>余震の効果を生かしきれない</translation>
    </message>
    <message>
        <source>Give everyone a screen with its clip at 0, and a planning board turned to the same city.</source>
        <translation>各自に衝立（クリップは0）と計画ボードを配ります。計画ボードは同じ都市の面にします。</translation>
    </message>
    <message numerus="yes">
        <source>Give everyone one bridge card. Shuffle the rest and deal %n more each.</source>
        <translation>
            <numerusform>橋カードを1枚ずつ配ります。残りを混ぜ、さらに%n枚ずつ配ります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>あきらめる</translation>
    </message>
    <message>
        <source>Give up the bridge from {area}</source>
        <translation>{area}からの橋をあきらめる</translation>
    </message>
    <message>
        <source>Gives a bridge and a meeple, each planned wherever you like.</source>
        <translation>橋1本とミープル1個を得ます。それぞれ好きな場所に計画できます。</translation>
    </message>
    <message>
        <source>Giving up meeples that could have fled</source>
        <translation>避難できたミープルをあきらめる</translation>
    </message>
    <message>
        <source>Good. I am counting on you.</source>
        <translation>よかった。頼りにしていますよ。</translation>
    </message>
    <message>
        <source>Having passed, you may still buy later. The market closes when everyone passes in a row.</source>
        <translation>パスしても、あとでまた買えます。全員が続けてパスすると市場は閉じます。</translation>
    </message>
    <message>
        <source>Hayward</source>
        <translation>ヘイワード</translation>
    </message>
    <message>
        <source>Helping to score a space that pays a rival more</source>
        <translation>相手の得点のほうが多いマスを後押しする</translation>
    </message>
    <message>
        <source>I mark {space}</source>
        <translation>こちらが置く：{space}</translation>
    </message>
    <message>
        <source>I will mark {own} if you mark {space}.</source>
        <translation>{space}に置いてくれたら、{own}に置きます。</translation>
    </message>
    <message>
        <source>I will mark {space} if you do too.</source>
        <translation>{space}に一緒に置きませんか？</translation>
    </message>
    <message>
        <source>If that area has no empty bridge space, put a meeple there instead.</source>
        <translation>そのエリアに空いた橋スペースがなければ、代わりにミープルを1個置きます。</translation>
    </message>
    <message>
        <source>Influence</source>
        <translation>影響力</translation>
    </message>
    <message>
        <source>Influence marker</source>
        <translation>影響力マーカー</translation>
    </message>
    <message>
        <source>Influence marker on {space}</source>
        <translation>{space}に影響力マーカー</translation>
    </message>
    <message>
        <source>Influence markers</source>
        <translation>影響力マーカー</translation>
    </message>
    <message>
        <source>Is built on an empty bridge space beside its area.</source>
        <translation>計画したエリアにつながる、空いた橋スペースに架けます。</translation>
    </message>
    <message>
        <source>It gives less help to {space}, which would pay {points} to {seat} and {own} to you.</source>
        <translation>{seat}に{points}点、自分に{own}点が入る{space}への後押しを控えます。</translation>
    </message>
    <message>
        <source>It is a deal.</source>
        <translation>取引成立です。</translation>
    </message>
    <message>
        <source>It is shared out evenly after every round but the last.</source>
        <translation>最後を除く各ラウンドの終わりに、全員へ均等に配られます。</translation>
    </message>
    <message>
        <source>It must flee over bridges, or go back to the supply.</source>
        <translation>橋を渡って避難するか、サプライに戻ります。</translation>
    </message>
    <message>
        <source>It must join two different areas that nothing else joins.</source>
        <translation>異なる2つのエリアを、ほかと重複しないように結んでください。</translation>
    </message>
    <message>
        <source>It never had enough markers</source>
        <translation>毎回マーカー不足でした</translation>
    </message>
    <message numerus="yes">
        <source>It scores with %n marker(s) or more.</source>
        <translation>
            <numerusform>マーカーが%n個以上集まると得点になります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Joins its area when the plan is revealed.</source>
        <translation>計画を公開したとき、そのエリアに加わります。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>残す</translation>
    </message>
    <message>
        <source>Keep no more, and sell the rest</source>
        <translation>これ以上は残さず、あとは売りに出す</translation>
    </message>
    <message>
        <source>Keep nothing</source>
        <translation>1枚も残さない</translation>
    </message>
    <message>
        <source>Keep {card} for ${cost}M</source>
        <translation>{card}を${cost}Mで残す</translation>
    </message>
    <message>
        <source>Keeping cards</source>
        <translation>カードの選択</translation>
    </message>
    <message>
        <source>Keeping the less useful cards</source>
        <translation>役に立たないほうのカードを残す</translation>
    </message>
    <message>
        <source>Kept cards are shown to the player on the left, and to nobody else.</source>
        <translation>残したカードは、左隣の人にだけ見せます。</translation>
    </message>
    <message>
        <source>Kept it</source>
        <translation>守った</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Lay out either side of the board, with no bridges on it.</source>
        <translation>ボードを好きな面で広げます。橋はまだ置きません。</translation>
    </message>
    <message>
        <source>Lay out the San Francisco side of the board, with no bridges on it.</source>
        <translation>ボードをサンフランシスコの面で広げます。橋はまだ置きません。</translation>
    </message>
    <message>
        <source>Lay out the Venice side of the board, with no bridges on it.</source>
        <translation>ボードをヴェネツィアの面で広げます。橋はまだ置きません。</translation>
    </message>
    <message>
        <source>Lay your three purchase tokens face up in front of you.</source>
        <translation>購入トークン3枚を、表向きで自分の前に置きます。</translation>
    </message>
    <message>
        <source>Leaving your meeples no way out without a toll</source>
        <translation>自分のミープルに通行料なしの避難路を用意しない</translation>
    </message>
    <message>
        <source>Level on points and money, so the seat farthest from the start player wins.</source>
        <translation>得点も所持金も同じため、スタートプレイヤーから最も遠い人の勝ちです。</translation>
    </message>
    <message>
        <source>Level on points, so the most money wins.</source>
        <translation>同点のため、所持金の多い人の勝ちです。</translation>
    </message>
    <message>
        <source>Lift your screen only on your own turn, and place your planned meeples.</source>
        <translation>衝立は自分の手番が来てから外し、計画したミープルを置きます。</translation>
    </message>
    <message numerus="yes">
        <source>Make a deal, or buy influence. In round {number} your lead in {space}, worth %n point(s), had too few markers.</source>
        <translation>
            <numerusform>取引をするか、影響力を買いましょう。ラウンド{number}は{space}で首位でしたが、マーカーが足りず%n点を逃しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Maps and bridge spaces</source>
        <translation>マップと橋スペース</translation>
    </message>
    <message numerus="yes">
        <source>Mark where you lead. In round {number}, your marker on {space} would have won you %n point(s).</source>
        <translation>
            <numerusform>首位の場所にマーカーを置きましょう。ラウンド{number}は、{space}に置いていれば%n点入っていました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Markers needed to score</source>
        <translation>得点に必要なマーカー</translation>
    </message>
    <message>
        <source>Marking the less rewarding space</source>
        <translation>実入りの少ないマスにマーカーを置く</translation>
    </message>
    <message>
        <source>Meeple</source>
        <translation>ミープル</translation>
    </message>
    <message>
        <source>Meeples</source>
        <translation>ミープル</translation>
    </message>
    <message>
        <source>Meeples going the same way</source>
        <translation>同じ経路で動くミープルの数</translation>
    </message>
    <message>
        <source>Meeples in the area, if there are fewer</source>
        <translation>エリアのミープルの数（足りないときだけ）</translation>
    </message>
    <message>
        <source>Meeples on the map</source>
        <translation>盤上のミープル</translation>
    </message>
    <message>
        <source>Meeples taken back</source>
        <translation>ミープルを戻したエリア</translation>
    </message>
    <message>
        <source>Misjudging what a card on sale is worth</source>
        <translation>売られているカードの価値を見誤る</translation>
    </message>
    <message>
        <source>Misjudging what a pledge will bring</source>
        <translation>約束の効果を見誤る</translation>
    </message>
    <message>
        <source>Misjudging where to flee, and whether it is worth the toll</source>
        <translation>避難先や、通行料を払う価値を見誤る</translation>
    </message>
    <message>
        <source>Misjudging which bridge you need</source>
        <translation>必要な橋を見誤る</translation>
    </message>
    <message>
        <source>Money ($M)</source>
        <translation>所持金（$M）</translation>
    </message>
    <message>
        <source>Money at the start</source>
        <translation>最初の所持金</translation>
    </message>
    <message>
        <source>Money in the bank</source>
        <translation>銀行にあるお金</translation>
    </message>
    <message>
        <source>Money left (1 point for $2M)</source>
        <translation>残った所持金（$2Mで1点）</translation>
    </message>
    <message>
        <source>Money left, in $M</source>
        <translation>残った所持金（$M）</translation>
    </message>
    <message>
        <source>Money, hands, rounds and score markers</source>
        <translation>所持金、手札、ラウンド数、スコアマーカー</translation>
    </message>
    <message>
        <source>Money. At the end, every $2M is worth a point.</source>
        <translation>所持金です。ゲーム終了時に$2Mごとに1点になります。</translation>
    </message>
    <message>
        <source>Most Bridges</source>
        <translation>橋の最多賞</translation>
    </message>
    <message>
        <source>Most Bridges takes only score markers and influence markers.</source>
        <translation>「橋の最多賞」に置けるのは、スコアマーカーと影響力マーカーだけです。</translation>
    </message>
    <message numerus="yes">
        <source>Move your %n shocked meeple(s) to another area, or back to your supply.</source>
        <translation>
            <numerusform>ショックを受けたミープル%n個を、別のエリアへ移すか、サプライに戻してください。</numerusform>
        </translation>
    </message>
    <message>
        <source>My marker is worth more elsewhere.</source>
        <translation>マーカーはほかで使うほうが得です。</translation>
    </message>
    <message>
        <source>Neglecting Most Bridges</source>
        <translation>橋の最多賞をおろそかにする</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>次のラウンドへ</translation>
    </message>
    <message>
        <source>No award from any area</source>
        <translation>どのエリアでも得点なし</translation>
    </message>
    <message>
        <source>No bridge space there is empty, so you get a meeple instead.</source>
        <translation>空いた橋スペースがないので、代わりにミープルを1個得ます。</translation>
    </message>
    <message>
        <source>No bridge that you can afford leads out of {area}.</source>
        <translation>{area}から渡れる橋がないか、通行料が足りません。</translation>
    </message>
    <message>
        <source>No bridges lead there.</source>
        <translation>そこへは橋がつながっていません。</translation>
    </message>
    <message>
        <source>No toll</source>
        <translation>通行料なし</translation>
    </message>
    <message>
        <source>No, thank you.</source>
        <translation>やめておきます。</translation>
    </message>
    <message>
        <source>No. You have broken your word before.</source>
        <translation>お断りです。前に約束を破りましたよね。</translation>
    </message>
    <message>
        <source>No. {why}</source>
        <translation>お断りします。{why}</translation>
    </message>
    <message>
        <source>Nobody can make more pledges than they have score markers.</source>
        <translation>約束できるのは、スコアマーカーの数までです。</translation>
    </message>
    <message>
        <source>Nobody else is selling a card that you can afford.</source>
        <translation>買えるカードが売りに出ていません。</translation>
    </message>
    <message>
        <source>Nobody has enough bridge pieces to build it.</source>
        <translation>橋ピースが足りず、誰も架けられません。</translation>
    </message>
    <message>
        <source>Nobody is there</source>
        <translation>誰もいません</translation>
    </message>
    <message>
        <source>Nobody shows a card or pays until everyone has chosen.</source>
        <translation>全員が選び終えるまで、カードを見せたり支払ったりしてはいけません。</translation>
    </message>
    <message>
        <source>Not backing a space that would pay you well</source>
        <translation>自分の得点が多いマスを後押ししない</translation>
    </message>
    <message>
        <source>Nowhere to build: place a meeple in {area} instead</source>
        <translation>架ける場所がないので、代わりに{area}へミープルを置く</translation>
    </message>
    <message>
        <source>Oakland</source>
        <translation>オークランド</translation>
    </message>
    <message>
        <source>One bridge card needs at least five copies, to give everyone one.</source>
        <translation>全員に配るため、どれか1種類の橋カードが5枚以上必要です。</translation>
    </message>
    <message>
        <source>Only an aftershock card has a bonus.</source>
        <translation>ボーナスを指定できるのは余震カードだけです。</translation>
    </message>
    <message>
        <source>Palo Alto</source>
        <translation>パロアルト</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>Pass, and close the market</source>
        <translation>パスして市場を閉じる</translation>
    </message>
    <message>
        <source>Pass; you may still buy if someone else does</source>
        <translation>パスする（誰かが買えば、また買えます）</translation>
    </message>
    <message>
        <source>Passing up a card for an area where meeples would count for more</source>
        <translation>ミープルがもっと効くエリアのカードを見送る</translation>
    </message>
    <message>
        <source>Pay ${amount}M less than the cost. Once a round.</source>
        <translation>コストより${amount}M安く買えます。ラウンドに1回だけ使えます。</translation>
    </message>
    <message>
        <source>Pay the full cost, and $1M tax to the bank. Use it as often as you like.</source>
        <translation>コストの全額に加え、銀行に税金$1Mを払います。何度でも使えます。</translation>
    </message>
    <message>
        <source>Payouts</source>
        <translation>得点の見込み</translation>
    </message>
    <message numerus="yes">
        <source>Place %n meeple(s)</source>
        <translation>
            <numerusform>ミープル%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>Place all your markers. A space scores only if it gets enough of them, from anyone.</source>
        <translation>マーカーをすべて置いてください。全員分を合わせて必要数に届いたマスが得点になります。</translation>
    </message>
    <message>
        <source>Plan bridges, those meeples and aftershocks in secret. Hold influence markers back for scoring.</source>
        <translation>橋、橋カードで得たミープル、余震の置き場所をひそかに計画します。影響力マーカーは得点計算まで取っておきます。</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>計画</translation>
    </message>
    <message>
        <source>Planning a round</source>
        <translation>ラウンドの計画</translation>
    </message>
    <message>
        <source>Planning for the less rewarding area</source>
        <translation>実入りの少ないエリアに計画する</translation>
    </message>
    <message>
        <source>Play every card. Area cards place their meeples now, and a house counts as three.</source>
        <translation>カードをすべて使います。エリアカードのミープルはすぐに置きます。ハウスは3個分です。</translation>
    </message>
    <message>
        <source>Player counts</source>
        <translation>プレイ人数</translation>
    </message>
    <message>
        <source>Pledge</source>
        <translation>約束</translation>
    </message>
    <message>
        <source>Pledge nothing more</source>
        <translation>これ以上は約束しない</translation>
    </message>
    <message>
        <source>Pledges</source>
        <translation>約束</translation>
    </message>
    <message>
        <source>Pledges kept: {kept}. Broken: {broken}.</source>
        <translation>守った約束：{kept}、破った約束：{broken}</translation>
    </message>
    <message>
        <source>Points by rank: {awards}</source>
        <translation>順位ごとの得点：{awards}</translation>
    </message>
    <message>
        <source>Points for money</source>
        <translation>所持金による得点</translation>
    </message>
    <message>
        <source>Populating</source>
        <translation>人口配置</translation>
    </message>
    <message>
        <source>Populating and planning</source>
        <translation>人口配置と計画</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>価格</translation>
    </message>
    <message>
        <source>Purchase token</source>
        <translation>購入トークン</translation>
    </message>
    <message>
        <source>Purchase tokens</source>
        <translation>購入トークン</translation>
    </message>
    <message>
        <source>Put the deck, the die, the aftershock markers and the influence markers within reach.</source>
        <translation>山札、ダイス、余震マーカー、影響力マーカーを手の届く場所に置きます。</translation>
    </message>
    <message>
        <source>Put {card} up for sale</source>
        <translation>{card}を売りに出す</translation>
    </message>
    <message numerus="yes">
        <source>Puts %n meeple(s) in {area}.</source>
        <translation>
            <numerusform>{area}にミープルを%n個置きます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Putting meeples where they do less for your majorities</source>
        <translation>順位争いに効きにくい場所へミープルを置く</translation>
    </message>
    <message>
        <source>Ranked by bridge pieces on the map.</source>
        <translation>盤上の橋ピースの数で順位を決めます。</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>交渉終了</translation>
    </message>
    <message>
        <source>Resettle a shaken Bay, then talk your rivals into scoring it.</source>
        <translation>地震のあとのベイエリアに人を呼び戻し、交渉で得点をつかもう。</translation>
    </message>
    <message numerus="yes">
        <source>Return %n meeple(s) to the supply</source>
        <translation>
            <numerusform>ミープル%n個をサプライに戻す</numerusform>
        </translation>
    </message>
    <message>
        <source>Return a meeple to your supply</source>
        <translation>ミープル1個をサプライに戻す</translation>
    </message>
    <message>
        <source>Richmond</source>
        <translation>リッチモンド</translation>
    </message>
    <message>
        <source>Roll the die on this screen</source>
        <translation>この画面でダイスを振る</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>ラウンド{number}</translation>
    </message>
    <message>
        <source>Round {number} in all: {gains}</source>
        <translation>ラウンド{number}の合計：{gains}</translation>
    </message>
    <message>
        <source>Round {number} of {count}</source>
        <translation>ラウンド {number}/{count}</translation>
    </message>
    <message>
        <source>Round {number} of {count} · {phase}</source>
        <translation>ラウンド {number}/{count}・{phase}</translation>
    </message>
    <message>
        <source>Round {number} · {phase}</source>
        <translation>ラウンド{number}・{phase}</translation>
    </message>
    <message numerus="yes">
        <source>Round {number}: shook {space}, and took %n point(s) there.</source>
        <translation>
            <numerusform>ラウンド{number}：{space}で余震を起こし、%n点を獲得。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Round {number}: took %n point(s) from {space}.</source>
        <translation>
            <numerusform>ラウンド{number}：{space}で%n点を獲得。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Round {number}: used influence to make sure of %n point(s) from {space}.</source>
        <translation>
            <numerusform>ラウンド{number}：影響力を使い、{space}の%n点を確実に獲得。</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>ラウンド数</translation>
    </message>
    <message>
        <source>San Francisco</source>
        <translation>サンフランシスコ</translation>
    </message>
    <message>
        <source>San Francisco Bay</source>
        <translation>サンフランシスコ湾</translation>
    </message>
    <message>
        <source>San Francisco board</source>
        <translation>サンフランシスコ面</translation>
    </message>
    <message>
        <source>San Jose</source>
        <translation>サンノゼ</translation>
    </message>
    <message>
        <source>San Mateo</source>
        <translation>サンマテオ</translation>
    </message>
    <message>
        <source>San Rafael</source>
        <translation>サン・ラファエル</translation>
    </message>
    <message>
        <source>Saving money when a card was worth its price</source>
        <translation>値段に見合うカードがあるのにお金を惜しむ</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>Score marker</source>
        <translation>スコアマーカー</translation>
    </message>
    <message>
        <source>Score marker on {space}</source>
        <translation>{space}にスコアマーカー</translation>
    </message>
    <message>
        <source>Score markers</source>
        <translation>スコアマーカー</translation>
    </message>
    <message>
        <source>Score track</source>
        <translation>スコアトラック</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>得点あり</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>得点計算</translation>
    </message>
    <message>
        <source>Set off all of your aftershocks, in any order. Each shocks the die plus its strength.</source>
        <translation>自分の余震を好きな順ですべて起こします。ダイスの目に強さを足した数のミープルが、ショックを受けます。</translation>
    </message>
    <message>
        <source>Set off the +{bonus} aftershock in {area}</source>
        <translation>{area}で余震+{bonus}を起こす</translation>
    </message>
    <message>
        <source>Setting off aftershocks</source>
        <translation>余震の起こし方</translation>
    </message>
    <message>
        <source>Setting off your aftershocks in the wrong order</source>
        <translation>余震を起こす順番を誤る</translation>
    </message>
    <message>
        <source>Shock one of {seat}&apos;s meeples</source>
        <translation>{seat}のミープル1個にショックを与える</translation>
    </message>
    <message>
        <source>Shocked meeple</source>
        <translation>ショックを受けたミープル</translation>
    </message>
    <message>
        <source>Shocking the meeples that matter less</source>
        <translation>重要でないほうのミープルにショックを与える</translation>
    </message>
    <message>
        <source>Shocks as many meeples as the die shows, plus {bonus}.</source>
        <translation>ダイスの目に{bonus}を足した数のミープルにショックを与えます。</translation>
    </message>
    <message>
        <source>Shocks die + {bonus}</source>
        <translation>ダイスの目+{bonus}個</translation>
    </message>
    <message>
        <source>Show the cards you keep to your left neighbour, and pay the bank. The rest go on sale face up.</source>
        <translation>残すカードを左隣の人に見せ、銀行に支払います。ほかのカードは表向きで売りに出します。</translation>
    </message>
    <message numerus="yes">
        <source>Shuffle all the cards and deal %n each. Split the bank evenly; the remainder stays.</source>
        <translation>
            <numerusform>すべてのカードを混ぜ、%n枚ずつ配ります。銀行のお金は等分し、余りは残します。</numerusform>
        </translation>
    </message>
    <message>
        <source>So neither of us meant it, {seat}.</source>
        <translation>{seat}さん、お互い口だけでしたね。</translation>
    </message>
    <message>
        <source>Sorry, {seat}. {space} was too much to ask after all.</source>
        <translation>{seat}さん、ごめんなさい。{space}は損が大きすぎました。</translation>
    </message>
    <message>
        <source>Spending too much on cards</source>
        <translation>カードにお金を使いすぎる</translation>
    </message>
    <message>
        <source>Start player</source>
        <translation>スタートプレイヤー</translation>
    </message>
    <message>
        <source>Strength of the marker</source>
        <translation>マーカーの強さ</translation>
    </message>
    <message>
        <source>Take ${money}M each, and box the other coins: the bank starts empty.</source>
        <translation>各自${money}Mを取り、残りのコインは箱に戻します。銀行は空で始まります。</translation>
    </message>
    <message numerus="yes">
        <source>Take %n score marker(s) each, and box the others.</source>
        <translation>
            <numerusform>各自スコアマーカーを%n個取り、残りは箱に戻します。</numerusform>
        </translation>
    </message>
    <message>
        <source>Take a meeple</source>
        <translation>ミープルを置く</translation>
    </message>
    <message>
        <source>Take back one of your own unsold cards for free, and discard the others.</source>
        <translation>売れ残った自分のカードから1枚を無料で引き取り、残りは捨てます。</translation>
    </message>
    <message>
        <source>Take back one of your unsold cards for free.</source>
        <translation>売れ残った自分のカードから、1枚を無料で引き取ってください。</translation>
    </message>
    <message>
        <source>Take back {card} for free</source>
        <translation>{card}を無料で引き取る</translation>
    </message>
    <message>
        <source>Take back: {piece}</source>
        <translation>{piece}を手元に戻す</translation>
    </message>
    <message>
        <source>Take your colour&apos;s meeples, houses and bridge pieces. Put one meeple on 0 points.</source>
        <translation>自分の色のミープル、ハウス、橋ピースを取り、ミープル1個をスコアトラックの0に置きます。</translation>
    </message>
    <message numerus="yes">
        <source>Takes %n bridge piece(s).</source>
        <translation>
            <numerusform>橋ピースが%n個必要です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Talk first; no deal is binding. Then place all %n score marker(s) in secret, each on a different space.</source>
        <translation>
            <numerusform>まず交渉します（拘束力はありません）。次にスコアマーカー%n個すべてを、別々のマスへひそかに置きます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Talk it over. Drag a pledge to an area you say you will mark; it binds nobody.</source>
        <translation>交渉の時間です。マーカーを置くと約束するエリアへ、吹き出しをドラッグしてください。守る義務はありません。</translation>
    </message>
    <message>
        <source>Talk it over. You may pledge to mark an area; it binds nobody.</source>
        <translation>交渉の時間です。マーカーを置くエリアを約束しますか？守る義務はありません。</translation>
    </message>
    <message>
        <source>Tap each space that has enough markers: two, unless your board says otherwise.</source>
        <translation>マーカーが足りているマスを、すべてタップしてください。ボードに指定がなければ2個必要です。</translation>
    </message>
    <message>
        <source>Tap the owner of each bridge that they cross. Their own are free.</source>
        <translation>渡る橋の持ち主を、1本ごとにタップしてください。自分の橋は無料です。</translation>
    </message>
    <message>
        <source>Tells the table where you mean to put a score marker. You need not keep it.</source>
        <translation>スコアマーカーを置くつもりの場所を、全員に伝えます。守らなくてもかまいません。</translation>
    </message>
    <message>
        <source>The Bay at dawn</source>
        <translation>夜明けのベイエリア</translation>
    </message>
    <message>
        <source>The aftershock under way</source>
        <translation>解決中の余震</translation>
    </message>
    <message>
        <source>The bank is not split and the start player stays. Go on to the score sheet.</source>
        <translation>銀行のお金は分けず、スタートプレイヤーも移りません。得点表に進んでください。</translation>
    </message>
    <message>
        <source>The bank paid everyone ${share}M</source>
        <translation>銀行から全員に${share}Mずつ配られた</translation>
    </message>
    <message>
        <source>The deck</source>
        <translation>山札</translation>
    </message>
    <message>
        <source>The die</source>
        <translation>ダイス</translation>
    </message>
    <message>
        <source>The die shows {die}</source>
        <translation>ダイスの目は{die}</translation>
    </message>
    <message>
        <source>The die, bridge pieces and the Most Bridges award</source>
        <translation>ダイス、橋ピース、「橋の最多賞」の配点</translation>
    </message>
    <message>
        <source>The free card</source>
        <translation>無料のカード</translation>
    </message>
    <message>
        <source>The leader of a scored area takes one meeple back. Most Bridges counts pieces, and removes none.</source>
        <translation>得点になったエリアで最多の人は、ミープルを1個戻します。「橋の最多賞」はピースの数で比べ、何も戻しません。</translation>
    </message>
    <message>
        <source>The market</source>
        <translation>市場</translation>
    </message>
    <message numerus="yes">
        <source>The market opened with %n card(s)</source>
        <translation>
            <numerusform>市場にカードが%n枚並んだ</numerusform>
        </translation>
    </message>
    <message>
        <source>The printed boards&apos; areas, for the table aid</source>
        <translation>製品版ボードのエリア（卓上サポート用）</translation>
    </message>
    <message numerus="yes">
        <source>The start player moves %n seat(s) to the left, and the lowest score takes a free +0 aftershock.</source>
        <translation>
            <numerusform>スタートプレイヤーは左へ%n人移り、最下位の人は余震+0を無料で得ます。</numerusform>
        </translation>
    </message>
    <message>
        <source>The whole Bay to shake, {seat}, and you pick {area}?</source>
        <translation>{seat}さん、よりによって{area}ですか？</translation>
    </message>
    <message numerus="yes">
        <source>The youngest is the start player. You will play %n round(s).</source>
        <translation>
            <numerusform>いちばん若い人がスタートプレイヤーです。全部で%nラウンド遊びます。</numerusform>
        </translation>
    </message>
    <message>
        <source>There are more score markers than spaces for them.</source>
        <translation>スコアマーカーの数が、置けるマスの数を超えています。</translation>
    </message>
    <message>
        <source>This is the last round</source>
        <translation>最終ラウンドです</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>このラウンド</translation>
    </message>
    <message>
        <source>To place</source>
        <translation>未配置</translation>
    </message>
    <message>
        <source>Toll ${price}M</source>
        <translation>通行料 ${price}M</translation>
    </message>
    <message>
        <source>Tolls</source>
        <translation>通行料</translation>
    </message>
    <message>
        <source>Too few bridge pieces when it scored</source>
        <translation>得点時に橋ピースが足りませんでした</translation>
    </message>
    <message>
        <source>Turn purchase tokens face up, and return aftershock and influence markers.</source>
        <translation>購入トークンを表に戻し、余震マーカーと影響力マーカーを返します。</translation>
    </message>
    <message>
        <source>Undervaluing cards for aftershocks, bridges and influence</source>
        <translation>余震・橋・影響力のカードを軽く見る</translation>
    </message>
    <message>
        <source>Venice</source>
        <translation>ヴェネツィア</translation>
    </message>
    <message>
        <source>Venice board</source>
        <translation>ヴェネツィア面</translation>
    </message>
    <message>
        <source>Venice, with the areas that you gave the table aid</source>
        <translation>ヴェネツィア（卓上サポートで入力したエリアを使う）</translation>
    </message>
    <message>
        <source>Watch which areas your rivals will mark, and take second place in them cheaply.</source>
        <translation>相手がマーカーを置きそうなエリアを読み、安く2位を取りましょう。</translation>
    </message>
    <message>
        <source>We had only just moved into {area}, {seat}!</source>
        <translation>{seat}さん、{area}に越してきたばかりなのに！</translation>
    </message>
    <message>
        <source>What does {space} pay? Type first place, then second place.</source>
        <translation>{space}の配点はいくつですか？1位、2位の順に入力してください。</translation>
    </message>
    <message>
        <source>What is on each face of your aftershock die?</source>
        <translation>お手持ちの余震ダイスの、すべての面の数を入力してください。</translation>
    </message>
    <message>
        <source>What is this area called on your board?</source>
        <translation>お手持ちのボードでは、このエリアは何という名前ですか？</translation>
    </message>
    <message>
        <source>What the die shows</source>
        <translation>ダイスの目</translation>
    </message>
    <message>
        <source>What to pledge</source>
        <translation>約束する場所</translation>
    </message>
    <message>
        <source>Where to flee</source>
        <translation>避難先</translation>
    </message>
    <message>
        <source>Which cards to keep</source>
        <translation>残すカード</translation>
    </message>
    <message>
        <source>Which spaces to score</source>
        <translation>得点にするマス</translation>
    </message>
    <message>
        <source>Who kept their word?</source>
        <translation>約束を守ったのは？</translation>
    </message>
    <message>
        <source>Who started this round?</source>
        <translation>このラウンドのスタートプレイヤーは誰でしたか？</translation>
    </message>
    <message>
        <source>Whose meeples are fleeing?</source>
        <translation>避難するのは誰のミープルですか？</translation>
    </message>
    <message>
        <source>With a meeple</source>
        <translation>ミープル1個つき</translation>
    </message>
    <message>
        <source>With {token}: ${price}M</source>
        <translation>{token}を使うと${price}M</translation>
    </message>
    <message>
        <source>With {token}: ${price}M to the seller</source>
        <translation>{token}トークン：売り手に${price}M</translation>
    </message>
    <message>
        <source>With {token}: ${price}M to the seller, ${tax}M to the bank</source>
        <translation>{token}トークン：売り手に${price}M、銀行に${tax}M</translation>
    </message>
    <message>
        <source>You already have a score marker there.</source>
        <translation>そこにはすでに自分のスコアマーカーがあります。</translation>
    </message>
    <message numerus="yes">
        <source>You are %n piece(s) short. Choose one of your bridges to dismantle.</source>
        <translation>
            <numerusform>ピースが%n個足りません。解体する自分の橋を選んでください。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are %n piece(s) short. Click one of your bridges to dismantle it.</source>
        <translation>
            <numerusform>ピースが%n個足りません。解体する自分の橋をクリックしてください。</numerusform>
        </translation>
    </message>
    <message>
        <source>You are short of pieces. Build by dismantling, or give the bridge up.</source>
        <translation>ピースが足りません。自分の橋を解体して架けるか、あきらめてください。</translation>
    </message>
    <message>
        <source>You can dismantle only your own bridges.</source>
        <translation>解体できるのは自分の橋だけです。</translation>
    </message>
    <message>
        <source>You cannot afford it with that token.</source>
        <translation>そのトークンでは所持金が足りません。</translation>
    </message>
    <message>
        <source>You cannot afford that card with any of your tokens.</source>
        <translation>どのトークンを使っても所持金が足りません。</translation>
    </message>
    <message>
        <source>You cannot afford the toll.</source>
        <translation>通行料を払えません。</translation>
    </message>
    <message>
        <source>You cannot buy your own cards. If any are left unsold, you take one back for free.</source>
        <translation>自分のカードは買えません。売れ残れば、1枚を無料で引き取れます。</translation>
    </message>
    <message>
        <source>You cannot pay for that card as well.</source>
        <translation>そのカードまで残すには所持金が足りません。</translation>
    </message>
    <message>
        <source>You have already pledged that.</source>
        <translation>そこはもう約束しています。</translation>
    </message>
    <message>
        <source>You have used that token this round.</source>
        <translation>そのトークンはこのラウンドで使用済みです。</translation>
    </message>
    <message>
        <source>You mark {space}</source>
        <translation>置いてもらう：{space}</translation>
    </message>
    <message>
        <source>You may give up a bridge only if you have too few pieces for any space beside its area.</source>
        <translation>橋をあきらめられるのは、そのエリアのどの空きスペースにもピースが足りないときだけです。</translation>
    </message>
    <message>
        <source>{seat}</source>
        <translation>{seat}</translation>
    </message>
    <message>
        <source>{seat} pays ${price}M</source>
        <translation>{seat}の支払いは${price}M</translation>
    </message>
    <message>
        <source>{space} would pay {seat} {points}, and me {own}.</source>
        <translation>{space}は{seat}さんに{points}点、私には{own}点です。</translation>
    </message>
    <message>
        <source>{why} Mark {space} instead, and I agree.</source>
        <translation>{why}代わりに{space}に置いてくれるなら応じます。</translation>
    </message>
    <message numerus="yes">
        <source>A bridge from {area} can add %n piece(s) to your count for Most Bridges.</source>
        <translation>
            <numerusform>{area}から橋を架ければ、橋の最多賞に数えるピースを%n個増やせます。</numerusform>
        </translation>
    </message>
    <message>
        <source>A spare marker does no harm on {space}, which pays nobody.</source>
        <translation>{space}は誰の得点にもならないので、余ったマーカーを置いても害がありません。</translation>
    </message>
    <message>
        <source>After round {number}</source>
        <translation>ラウンド{number}終了時</translation>
    </message>
    <message>
        <source>Aiming an aftershock at your own meeples</source>
        <translation>自分のミープルを余震に巻き込む</translation>
    </message>
    <message>
        <source>Aiming an aftershock where it hurts your rivals less</source>
        <translation>相手の痛手が小さい場所を余震で狙う</translation>
    </message>
    <message numerus="yes">
        <source>An aftershock could drive %n rival meeple(s) out of {area}.</source>
        <translation>
            <numerusform>余震で、相手のミープル%n個を{area}から追い出せる可能性があります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An aftershock could take %n point(s) off what {area} would pay {seat}.</source>
        <translation>
            <numerusform>余震で、{area}で{seat}に入る得点を%n点減らせる可能性があります。</numerusform>
        </translation>
    </message>
    <message>
        <source>An aftershock in {area} could raise your points there from {before} to {points}.</source>
        <translation>{area}で余震を起こせば、そこでの得点が{before}点から{points}点に増える可能性があります。</translation>
    </message>
    <message>
        <source>Any of your meeples that are shocked may flee over bridges to other areas.</source>
        <translation>ショックを受けた自分のミープルは、橋を渡ってほかのエリアへ避難できます。</translation>
    </message>
    <message>
        <source>As things stand, it raises your points in {space} from {before} to {points}.</source>
        <translation>現状なら、{space}での得点が{before}点から{points}点に増えます。</translation>
    </message>
    <message>
        <source>As things stand, the aftershock harms nobody in {area}.</source>
        <translation>現状なら、{area}の余震は誰にも被害を与えません。</translation>
    </message>
    <message>
        <source>Bridge pieces</source>
        <translation>橋ピース</translation>
    </message>
    <message>
        <source>Enter each player&apos;s meeples. A house counts as three.</source>
        <translation>各自のミープルの数を入力してください。ハウスは3個と数えます。</translation>
    </message>
    <message>
        <source>Every marker must go somewhere, even to {space}, which pays you nothing.</source>
        <translation>{space}では得点が入りませんが、マーカーはすべて置く必要があります。</translation>
    </message>
    <message>
        <source>Free aftershock</source>
        <translation>無料の余震</translation>
    </message>
    <message>
        <source>It backs {seats} in {space}, which would pay you {points}.</source>
        <translation>{seats}の約束に応じます。{space}が得点になれば{points}点です。</translation>
    </message>
    <message>
        <source>It brings a meeple for any area, and a bridge to count for Most Bridges.</source>
        <translation>好きなエリアに置けるミープル1個と、橋の最多賞に数える橋が手に入ります。</translation>
    </message>
    <message>
        <source>It brings a meeple for any area.</source>
        <translation>好きなエリアに置けるミープル1個が手に入ります。</translation>
    </message>
    <message numerus="yes">
        <source>It brings an aftershock that can shake up to %n meeple(s) out of an area.</source>
        <translation>
            <numerusform>余震が手に入り、1つのエリアからミープルを最大%n個追い出せます。</numerusform>
        </translation>
    </message>
    <message>
        <source>It brings an extra marker, to help your best space score without a partner.</source>
        <translation>マーカーが1個増え、協力者がいなくても有利な場所を得点にしやすくなります。</translation>
    </message>
    <message>
        <source>It brings you within {gap} of the leader in {space}.</source>
        <translation>{space}でトップとの差が{gap}個に縮まります。</translation>
    </message>
    <message>
        <source>It clears {seat} out of {area}.</source>
        <translation>{area}から{seat}を一掃します。</translation>
    </message>
    <message>
        <source>It closes a way out of {area}, which you are about to shake.</source>
        <translation>これから余震を起こす{area}の避難路を1つふさぎます。</translation>
    </message>
    <message>
        <source>It costs ${money}M less.</source>
        <translation>コストが${money}M少なくて済みます。</translation>
    </message>
    <message numerus="yes">
        <source>It gives your %n meeple(s) in {area} a way out with no toll.</source>
        <translation>
            <numerusform>{area}にいる自分のミープル%n個に、通行料のかからない避難路ができます。</numerusform>
        </translation>
    </message>
    <message>
        <source>It invites others to mark {space}, which would pay you {points}.</source>
        <translation>{space}への協力を呼びかけます。得点になれば{points}点です。</translation>
    </message>
    <message>
        <source>It keeps more of your meeples in {area}.</source>
        <translation>{area}に自分のミープルをより多く残せます。</translation>
    </message>
    <message>
        <source>It keeps more of your pieces standing for Most Bridges.</source>
        <translation>橋の最多賞に数えるピースを、より多く残せます。</translation>
    </message>
    <message>
        <source>It keeps the aftershock away from your own meeples in {area}.</source>
        <translation>{area}にいる自分のミープルを余震に巻き込まずに済みます。</translation>
    </message>
    <message>
        <source>It keeps your bridge between {one} and {other}.</source>
        <translation>{one}と{other}を結ぶ自分の橋を残せます。</translation>
    </message>
    <message>
        <source>It keeps your pledge to mark {space}.</source>
        <translation>{space}にマーカーを置くという約束を守ります。</translation>
    </message>
    <message>
        <source>It keeps your standing bridges, since you have too few pieces to add one.</source>
        <translation>新しく架けるにはピースが足りないので、今ある橋を残します。</translation>
    </message>
    <message>
        <source>It keeps your {token} token for another card.</source>
        <translation>{token}のトークンを別のカードのために残せます。</translation>
    </message>
    <message>
        <source>It leaves you ${money}M for the market, where tokens cut prices.</source>
        <translation>トークンで安く買える市場に、${money}Mを残せます。</translation>
    </message>
    <message>
        <source>It leaves your other markers free, with no pledge to break.</source>
        <translation>これ以上約束しなければ、残りのマーカーを好きな場所に置けます。</translation>
    </message>
    <message>
        <source>It leaves {card} to take back for free, unless someone pays you for it.</source>
        <translation>{card}は、売れれば代金が入り、売れ残れば無料で引き取れます。</translation>
    </message>
    <message numerus="yes">
        <source>It leaves {seat} with %n meeple(s) in {area}.</source>
        <translation>
            <numerusform>{area}にいる{seat}のミープルが%n個になります。</numerusform>
        </translation>
    </message>
    <message>
        <source>It makes sure that {space} scores, which pays you {points}.</source>
        <translation>{space}が確実に得点になり、{points}点が入ります。</translation>
    </message>
    <message>
        <source>It opens no new way out of {area}, which you are about to shake.</source>
        <translation>これから余震を起こす{area}に、新しい避難路を作らずに済みます。</translation>
    </message>
    <message>
        <source>It pays ${money}M less in tolls.</source>
        <translation>通行料が${money}M少なくて済みます。</translation>
    </message>
    <message>
        <source>It pays no toll, and so keeps your ${money}M.</source>
        <translation>通行料を払わず、${money}Mを手元に残せます。</translation>
    </message>
    <message>
        <source>It pays nothing to {seat}.</source>
        <translation>{seat}にお金を渡さずに済みます。</translation>
    </message>
    <message>
        <source>It puts you level with the leader in {space}.</source>
        <translation>{space}でトップに並びます。</translation>
    </message>
    <message>
        <source>It puts you {lead} ahead in {space}.</source>
        <translation>{space}でのリードが{lead}個になります。</translation>
    </message>
    <message>
        <source>It saves your ${money}M for tolls and final points.</source>
        <translation>${money}Mを、通行料や最後の得点のために残せます。</translation>
    </message>
    <message>
        <source>It saves your ${money}M for tolls and later cards.</source>
        <translation>${money}Mを、通行料や今後のカードのために残せます。</translation>
    </message>
    <message>
        <source>It spares a rival, who may still want {area} to score.</source>
        <translation>相手を残しておけば、{area}を得点にするのに協力してくれるかもしれません。</translation>
    </message>
    <message>
        <source>It stops {seat} taking {card} back for free.</source>
        <translation>{seat}が{card}を無料で引き取るのを防ぎます。</translation>
    </message>
    <message numerus="yes">
        <source>It takes %n point(s) off what {space} would pay {seat}.</source>
        <translation>
            <numerusform>{space}で{seat}に入る得点を%n点減らします。</numerusform>
        </translation>
    </message>
    <message>
        <source>It thins out your rivals in {area}.</source>
        <translation>{area}にいる相手のミープルを減らします。</translation>
    </message>
    <message>
        <source>It ties no marker to {space}.</source>
        <translation>{space}にマーカーを縛られずに済みます。</translation>
    </message>
    <message>
        <source>Points so far</source>
        <translation>ここまでの得点</translation>
    </message>
    <message>
        <source>Return {count} meeples to your supply</source>
        <translation>ミープル{count}個をサプライに戻す</translation>
    </message>
    <message>
        <source>Rivals who flee between {one} and {other} must pay you a toll.</source>
        <translation>相手が{one}と{other}の間を避難するとき、通行料を受け取れます。</translation>
    </message>
    <message>
        <source>Round {number} has no points here yet, so check the score track.</source>
        <translation>ラウンド{number}の得点が未入力です。スコアトラックを確かめてください。</translation>
    </message>
    <message>
        <source>Scored in round {number}: {spaces}</source>
        <translation>ラウンド{number}で得点になったマス：{spaces}</translation>
    </message>
    <message>
        <source>Shock {count} of {seat}&apos;s meeples</source>
        <translation>{seat}のミープル{count}個にショックを与える</translation>
    </message>
    <message>
        <source>Take one meeple back</source>
        <translation>ミープルを1個戻す</translation>
    </message>
    <message>
        <source>Tap each space that has two markers or more. San Rafael needs only one.</source>
        <translation>マーカーが2個以上あるマスを、すべてタップしてください。サン・ラファエルは1個で足ります。</translation>
    </message>
    <message>
        <source>The aftershock in {area} must be set off, now or later.</source>
        <translation>{area}の余震は、いずれ必ず起こすことになります。</translation>
    </message>
    <message>
        <source>The figures are kept from round to round, so enter only what has changed.</source>
        <translation>数は次のラウンドに引き継がれるので、変わったところだけ入力します。</translation>
    </message>
    <message>
        <source>The score track was typed in, so these points do not move it.</source>
        <translation>スコアトラックは直接入力されているため、ここの得点は反映されません。</translation>
    </message>
    <message>
        <source>There is still room for a bridge beside {area}.</source>
        <translation>{area}の隣には、まだ橋を架ける場所があります。</translation>
    </message>
    <message>
        <source>Use the points from Area scoring</source>
        <translation>「エリアの得点」の点を使う</translation>
    </message>
    <message>
        <source>Which spaces score this round?</source>
        <translation>このラウンドで得点になるマスはどれですか？</translation>
    </message>
    <message>
        <source>With money</source>
        <translation>所持金の得点込み</translation>
    </message>
    <message>
        <source>With the pledge from {seats}, {space} should score, which pays you {points}.</source>
        <translation>{seats}の約束と合わせれば{space}が得点になり、{points}点が入る見込みです。</translation>
    </message>
    <message>
        <source>You promised me {space}, {seat}. I will remember.</source>
        <translation>{seat}さん、{space}の約束でしたよね。覚えておきます。</translation>
    </message>
    <message>
        <source>no cards</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>nobody is there</source>
        <translation>該当者なし</translation>
    </message>
    <message>
        <source>nobody scored</source>
        <translation>誰も得点なし</translation>
    </message>
    <message>
        <source>{area} {points}</source>
        <translation>{area} {points}点</translation>
    </message>
    <message>
        <source>{area} ×{count}</source>
        <translation>{area}×{count}</translation>
    </message>
    <message>
        <source>{count} meeples flee to {area} for free</source>
        <translation>ミープル{count}個が無料で{area}へ避難する</translation>
    </message>
    <message>
        <source>{count} meeples flee to {area} · toll: {bill}</source>
        <translation>ミープル{count}個が{area}へ避難する・通行料：{bill}</translation>
    </message>
    <message>
        <source>{count} meeples, each: {move}</source>
        <translation>ミープル{count}個、それぞれ：{move}</translation>
    </message>
    <message>
        <source>{one} – {other}</source>
        <translation>{one}～{other}</translation>
    </message>
    <message>
        <source>{parts}</source>
        <translation>{parts}</translation>
    </message>
    <message>
        <source>{piece} in {area}</source>
        <translation>{area}に{piece}</translation>
    </message>
    <message>
        <source>{points} in round {number}</source>
        <translation>ラウンド{number}に{points}点</translation>
    </message>
    <message>
        <source>{seats} kept their word</source>
        <translation>{seats}が約束を守った</translation>
    </message>
    <message>
        <source>{seat} bought {card} from {seat2} for ${price}M</source>
        <translation>{seat}が{seat2}の{card}を${price}Mで買った</translation>
    </message>
    <message>
        <source>{seat} broke a pledge: {spaces}</source>
        <translation>{seat}が約束を破った：{spaces}</translation>
    </message>
    <message>
        <source>{seat} chose {cards}</source>
        <translation>{seat}が選んだカード：{cards}</translation>
    </message>
    <message>
        <source>{seat} dismantled the bridge between {one} and {other}</source>
        <translation>{seat}が{one}～{other}の橋を解体した</translation>
    </message>
    <message>
        <source>{seat} fled to {area}</source>
        <translation>{seat}のミープルが{area}へ避難した</translation>
    </message>
    <message>
        <source>{seat} fled to {area}, paying {bill}</source>
        <translation>{seat}のミープルが{area}へ避難した（通行料：{bill}）</translation>
    </message>
    <message>
        <source>{seat} gave up a bridge from {area}</source>
        <translation>{seat}が{area}からの橋をあきらめた</translation>
    </message>
    <message numerus="yes">
        <source>{seat} had %n meeple(s) shocked by {seat2}</source>
        <translation>
            <numerusform>{seat2}の余震で{seat}のミープル%n個がショックを受けた</numerusform>
        </translation>
    </message>
    <message>
        <source>{seat} had nowhere to build, and placed a meeple in {area}</source>
        <translation>{seat}は架ける場所がなく、{area}にミープルを置いた</translation>
    </message>
    <message>
        <source>{seat} has ${money}M</source>
        <translation>{seat}の所持金 ${money}M</translation>
    </message>
    <message>
        <source>{seat} has chosen</source>
        <translation>{seat}が選び終えた</translation>
    </message>
    <message>
        <source>{seat} has made a plan</source>
        <translation>{seat}が計画を終えた</translation>
    </message>
    <message numerus="yes">
        <source>{seat} has no affordable way out of {area}, and so loses %n meeple(s).</source>
        <translation>
            <numerusform>{seat}には{area}から使える避難路がなく、ミープル%n個を失います。</numerusform>
        </translation>
    </message>
    <message>
        <source>{seat} has placed markers</source>
        <translation>{seat}がマーカーを置き終えた</translation>
    </message>
    <message numerus="yes">
        <source>{seat} has {count}, and would score %n point(s)</source>
        <translation>
            <numerusform>{seat}は{count}個で、%n点の見込み</numerusform>
        </translation>
    </message>
    <message>
        <source>{seat} is last and gets a free aftershock</source>
        <translation>最下位の{seat}が余震を無料で得た</translation>
    </message>
    <message>
        <source>{seat} is the start player</source>
        <translation>スタートプレイヤーは{seat}</translation>
    </message>
    <message>
        <source>{seat} joined {one} and {other}</source>
        <translation>{seat}が{one}と{other}を橋で結んだ</translation>
    </message>
    <message>
        <source>{seat} lost a meeple from {area}</source>
        <translation>{seat}が{area}のミープルを1個失った</translation>
    </message>
    <message>
        <source>{seat} marked {spaces}</source>
        <translation>{seat}のマーカー：{spaces}</translation>
    </message>
    <message numerus="yes">
        <source>{seat} paid ${price}M for %n card(s)</source>
        <translation>
            <numerusform>{seat}がカード%n枚の代金として計${price}Mを払った</numerusform>
        </translation>
    </message>
    <message>
        <source>{seat} passed</source>
        <translation>{seat}がパスした</translation>
    </message>
    <message>
        <source>{seat} placed a meeple in {area}</source>
        <translation>{seat}が{area}にミープルを置いた</translation>
    </message>
    <message>
        <source>{seat} planned: {plan}</source>
        <translation>{seat}の計画：{plan}</translation>
    </message>
    <message>
        <source>{seat} played {cards}</source>
        <translation>{seat}が出したカード：{cards}</translation>
    </message>
    <message>
        <source>{seat} pledged to mark {space}</source>
        <translation>{seat}が{space}にマーカーを置くと約束した</translation>
    </message>
    <message>
        <source>{seat} pledges to mark {space}</source>
        <translation>{seat}が{space}にマーカーを置くと約束する</translation>
    </message>
    <message>
        <source>{seat} revealed: {plan}</source>
        <translation>{seat}が計画を公開した：{plan}</translation>
    </message>
    <message>
        <source>{seat} shakes {area}</source>
        <translation>{seat}が{area}で余震</translation>
    </message>
    <message numerus="yes">
        <source>{seat} shook {area}: {die} + {bonus} shocks %n meeple(s)</source>
        <translation>
            <numerusform>{seat}が{area}で余震を起こし、ミープル%n個がショックを受けた（{die}+{bonus}）</numerusform>
        </translation>
    </message>
    <message>
        <source>{seat} showed {seat2}: {cards}</source>
        <translation>{seat}が{seat2}に見せたカード：{cards}</translation>
    </message>
    <message>
        <source>{seat} starts the next round</source>
        <translation>次のラウンドは{seat}から</translation>
    </message>
    <message>
        <source>{seat} takes the free aftershock</source>
        <translation>無料の余震は{seat}へ</translation>
    </message>
    <message>
        <source>{seat} took back {card} for free</source>
        <translation>{seat}が{card}を無料で引き取った</translation>
    </message>
    <message>
        <source>{seat} will mark {own} if {seat2} marks {space}.</source>
        <translation>{seat}の提案：{seat2}が{space}に置くなら、{own}に置きます。</translation>
    </message>
    <message numerus="yes">
        <source>{seat} won with %n point(s)</source>
        <translation>
            <numerusform>{seat}が%n点で勝利した</numerusform>
        </translation>
    </message>
    <message>
        <source>{seat}&apos;s bridge. Others pay $1M for each meeple that crosses.</source>
        <translation>{seat}の橋です。ほかの人が渡るには、ミープル1個につき$1Mかかります。</translation>
    </message>
    <message>
        <source>{seat}&apos;s cards</source>
        <translation>{seat}のカード</translation>
    </message>
    <message>
        <source>{seat}&apos;s cards for sale</source>
        <translation>{seat}の売り出し中のカード</translation>
    </message>
    <message numerus="yes">
        <source>{seat}&apos;s cards will put %n meeple(s) here.</source>
        <translation>
            <numerusform>{seat}のカードで、ここにミープルが%n個置かれます。</numerusform>
        </translation>
    </message>
    <message>
        <source>{seat}&apos;s hand</source>
        <translation>{seat}の手札</translation>
    </message>
    <message>
        <source>{seat}&apos;s plan</source>
        <translation>{seat}の計画</translation>
    </message>
    <message>
        <source>{seat}&apos;s pledge</source>
        <translation>{seat}の約束</translation>
    </message>
    <message>
        <source>{seat}&apos;s supply</source>
        <translation>{seat}のサプライ</translation>
    </message>
    <message>
        <source>{seat}, {words}</source>
        <translation>{seat}さん、{words}</translation>
    </message>
    <message>
        <source>{seat}: {count} left</source>
        <translation>{seat}：残り{count}</translation>
    </message>
    <message>
        <source>{space}</source>
        <translation>{space}</translation>
    </message>
    <message>
        <source>{space} (me +{own}, you +{points})</source>
        <translation>{space}（自分+{own}、相手+{points}）</translation>
    </message>
    <message>
        <source>{space} has enough pledges without yours.</source>
        <translation>{space}の約束はもう足りています。</translation>
    </message>
    <message>
        <source>{space} has too few markers</source>
        <translation>{space}はマーカーが足りなかった</translation>
    </message>
    <message>
        <source>{space} pays you {points} if others mark it too.</source>
        <translation>ほかの人も{space}にマーカーを置けば、{points}点が入ります。</translation>
    </message>
    <message>
        <source>{space} scores: {gains}</source>
        <translation>{space}の得点：{gains}</translation>
    </message>
    <message>
        <source>Who started the last round?</source>
        <translation>最終ラウンドのスタートプレイヤーは誰でしたか？</translation>
    </message>
</context>
</TS>
