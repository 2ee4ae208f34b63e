<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP">
<context>
    <name>above_and_below</name>
    <message numerus="yes">
        <source>%n bed(s)</source>
        <translation>
            <numerusform>ベッド%n台</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cave(s)</source>
        <translation>
            <numerusform>洞窟%n枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s)</source>
        <translation>
            <numerusform>%nコイン</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n exert(s|)</source>
        <translation>
            <numerusform>無理%n人（負傷）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lantern(s)</source>
        <translation>
            <numerusform>ランタン%n個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lantern(s) in all</source>
        <translation>
            <numerusform>ランタン合計%n個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lantern(s), counting rerolls: exactly {odds}</source>
        <translation>
            <numerusform>ランタン%n個に届く確率（振り直し込み）：正確には{odds}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lantern(s): {odds}, or {better} if all exert</source>
        <translation>
            <numerusform>ランタン%n個：{odds}、全員が無理をすれば（負傷）{better}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more lantern(s) would earn the reward at {needs}.</source>
        <translation>
            <numerusform>ランタンがあと%n個あれば、探索値{needs}の報酬に届きます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more lantern(s) would turn a failure into a success.</source>
        <translation>
            <numerusform>ランタンがあと%n個あれば、失敗が成功に変わります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n potion(s)</source>
        <translation>
            <numerusform>ポーション%n個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pt(s)</source>
        <translation>
            <numerusform>%n点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pt(s) each</source>
        <translation>
            <numerusform>各%n点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n reroll(s)</source>
        <translation>
            <numerusform>振り直し%n回</numerusform>
        </translation>
    </message>
    <message>
        <source>+1 per build</source>
        <translation>建築ごとに+1</translation>
    </message>
    <message>
        <source>+1 per success</source>
        <translation>探索成功で+1</translation>
    </message>
    <message>
        <source>1 each round</source>
        <translation>毎ラウンド1個</translation>
    </message>
    <message>
        <source>1. Move the round marker on, and put a cider on the board if it has none.</source>
        <translation>1. ラウンドマーカーを進め、共通ボードにサイダーがなければ1つ置きます。</translation>
    </message>
    <message>
        <source>2. Slide the recruits to the left, and fill the gaps on the right.</source>
        <translation>2. 訓練待ちの村人を左に詰め、右の空きを補充します。</translation>
    </message>
    <message>
        <source>3. Drink first: a potion moves a villager from injured to exhausted, and cider from exhausted to ready.</source>
        <translation>3. 先に飲み物を使います。村人はポーションで損傷エリアから疲労エリアへ、サイダーで疲労エリアから準備エリアへ移ります。</translation>
    </message>
    <message>
        <source>4. Each bed then moves one villager one step. Nobody gets two beds.</source>
        <translation>4. 次に、ベッド1台につき村人1人が1段階回復します。1人で2台は使えません。</translation>
    </message>
    <message>
        <source>5. Take your income. Goods may go on the track first.</source>
        <translation>5. 収入を受け取ります。その前に商品をトラックに置けます。</translation>
    </message>
    <message>
        <source>6. Put a good on each empty building that renews, and hand the first player card to the left.</source>
        <translation>6. 補充される建物が空なら商品を1つ置き、スタートプレイヤーカードを左隣に渡します。</translation>
    </message>
    <message>
        <source>A Bad Tooth</source>
        <translation>虫歯の熊</translation>
    </message>
    <message>
        <source>A Desirable Residence</source>
        <translation>ヤドカリの家探し</translation>
    </message>
    <message>
        <source>A bed or a potion makes one exhausted.</source>
        <translation>ベッドかポーションで疲労エリアに戻ります。</translation>
    </message>
    <message>
        <source>A bed or cider makes one ready.</source>
        <translation>ベッドかサイダーで準備エリアに戻ります。</translation>
    </message>
    <message>
        <source>A choice with no roll has only one outcome.</source>
        <translation>ダイスを振らない選択肢の結果は1つだけです。</translation>
    </message>
    <message>
        <source>A drink spent now saves you a coin.</source>
        <translation>飲み物で払えば、コインを1枚節約できます。</translation>
    </message>
    <message>
        <source>A good goes on the track</source>
        <translation>トラックに置いた商品</translation>
    </message>
    <message>
        <source>A new slot raises your income to {income}.</source>
        <translation>スロットが増えて、収入が{income}に上がります。</translation>
    </message>
    <message>
        <source>A pass lasts the whole round. With nobody ready, you must pass.</source>
        <translation>パスすると、このラウンドはもう行動できません。働ける村人がいなければ、必ずパスします。</translation>
    </message>
    <message>
        <source>A potion each round makes it cheaper to exert.</source>
        <translation>毎ラウンドのポーションで、無理をさせやすくなります。</translation>
    </message>
    <message>
        <source>A potion heals an injury.</source>
        <translation>ポーションは負傷を治せます。</translation>
    </message>
    <message>
        <source>A recruit</source>
        <translation>新しい村人</translation>
    </message>
    <message>
        <source>A spare bed makes room for a recruit, or mends an injury.</source>
        <translation>ベッドが余れば、村人を増やしたり負傷を治したりできます。</translation>
    </message>
    <message>
        <source>A success wins a reward, and a cave for an outpost.</source>
        <translation>成功すれば、報酬と前哨基地用の洞窟が手に入ります。</translation>
    </message>
    <message>
        <source>A turn has one kind of action. Finish this one first.</source>
        <translation>1手番にできるアクションは1種類です。先にいまのアクションを終えてください。</translation>
    </message>
    <message>
        <source>A villager joins</source>
        <translation>加わった村人</translation>
    </message>
    <message numerus="yes">
        <source>A villager with a quill can train this recruit for %n coin(s).</source>
        <translation>
            <numerusform>羽を持つ村人なら、%nコインでこの村人を訓練できます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Above and Below</source>
        <translation>アバブ＆ビロウ</translation>
    </message>
    <message>
        <source>Academy</source>
        <translation>学院</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>アクション</translation>
    </message>
    <message>
        <source>Add {name} to the village</source>
        <translation>{name}を村に加える</translation>
    </message>
    <message>
        <source>Adds 1 to your income for each of these that you own: {things}.</source>
        <translation>次のものを1つ持つごとに収入が1増えます：{things}。</translation>
    </message>
    <message>
        <source>Adds {more} to your income.</source>
        <translation>収入が{more}増えます。</translation>
    </message>
    <message>
        <source>Admire everything</source>
        <translation>副葬品をほめちぎる</translation>
    </message>
    <message>
        <source>Advancement track</source>
        <translation>進歩トラック</translation>
    </message>
    <message>
        <source>After a potion, one bed or cider is enough to make {name} ready.</source>
        <translation>ポーションを飲めば、{name}はベッド1台かサイダー1個で働けるようになります。</translation>
    </message>
    <message numerus="yes">
        <source>Agree to %n coin(s)</source>
        <translation>
            <numerusform>%nコインで合意</numerusform>
        </translation>
    </message>
    <message>
        <source>Alban</source>
        <translation>アルバン</translation>
    </message>
    <message>
        <source>Alchemy Tower</source>
        <translation>錬金術の塔</translation>
    </message>
    <message>
        <source>All are injured: go home</source>
        <translation>全員負傷したので帰る</translation>
    </message>
    <message>
        <source>An Ordinary Chest</source>
        <translation>ごく普通の宝箱</translation>
    </message>
    <message>
        <source>An empty cave</source>
        <translation>空の洞窟</translation>
    </message>
    <message>
        <source>An injury</source>
        <translation>負傷</translation>
    </message>
    <message>
        <source>An outpost can be built here.</source>
        <translation>ここに前哨基地を建築できます。</translation>
    </message>
    <message>
        <source>An outpost needs an empty cave. Explore to find one.</source>
        <translation>前哨基地には空の洞窟が必要です。探索で見つけましょう。</translation>
    </message>
    <message>
        <source>Announce a practical in mining</source>
        <translation>採掘の実習にする</translation>
    </message>
    <message>
        <source>Another tile…</source>
        <translation>ほかのタイル…</translation>
    </message>
    <message>
        <source>Anselm</source>
        <translation>アンセルム</translation>
    </message>
    <message>
        <source>Apothecary</source>
        <translation>薬屋</translation>
    </message>
    <message>
        <source>Arrive ready</source>
        <translation>訓練後すぐ働く</translation>
    </message>
    <message numerus="yes">
        <source>Ask for %n coin(s)</source>
        <translation>
            <numerusform>%nコインを求める</numerusform>
        </translation>
    </message>
    <message>
        <source>Ask what she is worth to them</source>
        <translation>親に謝礼をふっかける</translation>
    </message>
    <message>
        <source>Ask where they went right</source>
        <translation>成功の秘訣を聞く</translation>
    </message>
    <message>
        <source>Assay Office</source>
        <translation>鑑定所</translation>
    </message>
    <message>
        <source>At least one encounter must not be a sequel.</source>
        <translation>続編ではないエンカウンターが1つは必要です。</translation>
    </message>
    <message>
        <source>At least one must have no fee.</source>
        <translation>費用のかからない選択肢が1つは必要です。</translation>
    </message>
    <message>
        <source>At the end of a round, before any bed, cider wakes the exhausted and a potion heals the injured.</source>
        <translation>サイダーは疲労した村人に、ポーションは負傷した村人に、ラウンド終了時のベッドより前に使います。</translation>
    </message>
    <message>
        <source>At the end of a round, makes an exhausted villager ready without a bed.</source>
        <translation>ラウンド終了時、疲労した村人1人をベッドなしで準備エリアに戻します。</translation>
    </message>
    <message>
        <source>At the end of a round, turns an injured villager into an exhausted one.</source>
        <translation>ラウンド終了時、負傷した村人1人を疲労エリアに戻します。</translation>
    </message>
    <message>
        <source>Back to the choices</source>
        <translation>選択肢に戻る</translation>
    </message>
    <message>
        <source>Bath Hut</source>
        <translation>湯屋</translation>
    </message>
    <message>
        <source>Beds</source>
        <translation>ベッド</translation>
    </message>
    <message>
        <source>Beds only</source>
        <translation>ベッドだけ使う</translation>
    </message>
    <message>
        <source>Bet against yourself and back out</source>
        <translation>自分の負けに賭けて棄権する</translation>
    </message>
    <message>
        <source>Bindery</source>
        <translation>製本所</translation>
    </message>
    <message>
        <source>Black Pool</source>
        <translation>黒い池</translation>
    </message>
    <message>
        <source>Blow out the lantern and run</source>
        <translation>ランタンを消して逃げる</translation>
    </message>
    <message>
        <source>Bonuses count goods on the track, in hand and on sale, but not those still on buildings.</source>
        <translation>ボーナスでは、トラック上・手元・販売中の商品を数えます。建物に残っている商品は数えません。</translation>
    </message>
    <message>
        <source>Bottle some quietly</source>
        <translation>そっと湯を汲む</translation>
    </message>
    <message numerus="yes">
        <source>Bought {item} from {seat} for %n coin(s)</source>
        <translation>
            <numerusform>{seat}から{item}を%nコインで買った</numerusform>
        </translation>
    </message>
    <message>
        <source>Bow and back away</source>
        <translation>一礼して下がる</translation>
    </message>
    <message>
        <source>Box the spare starting villagers, and set the special villagers aside face up.</source>
        <translation>余ったスタート村人を箱に戻し、スペシャル村人を表向きで脇に置きます。</translation>
    </message>
    <message>
        <source>Bram</source>
        <translation>ブラム</translation>
    </message>
    <message>
        <source>Cave cards</source>
        <translation>洞窟カード</translation>
    </message>
    <message>
        <source>Cider left</source>
        <translation>残ったサイダー</translation>
    </message>
    <message>
        <source>Raise a village in the sun, and explore the caves beneath it by lantern.</source>
        <translation>日の当たる地上に村を築き、ランタンを手に地下の洞窟を探索しよう。</translation>
    </message>
    <message>
        <source>Build with a hammer. An outpost needs an empty cave. Refill that row, but never key or star houses.</source>
        <translation>建築にはハンマーが、前哨基地には空の洞窟も必要です。列はすぐ補充します（キーハウスとスターハウスを除く）。</translation>
    </message>
    <message numerus="yes">
        <source>%n lantern(s): {odds}</source>
        <translation>
            <numerusform>ランタン%n個：{odds}</numerusform>
        </translation>
    </message>
    <message>
        <source>+1 income for each</source>
        <translation>1つにつき収入+1</translation>
    </message>
    <message>
        <source>1 coin after each later building</source>
        <translation>以後、建物を建てるたびにコイン1枚</translation>
    </message>
    <message>
        <source>1 coin after each successful exploration</source>
        <translation>探索に成功するたびにコイン1枚</translation>
    </message>
    <message>
        <source>1 potion each round</source>
        <translation>毎ラウンド、ポーション1個</translation>
    </message>
    <message>
        <source>A die that has been rerolled stands.</source>
        <translation>一度振り直したダイスは、もう振り直せません。</translation>
    </message>
    <message>
        <source>Advancement track: income</source>
        <translation>進歩トラック：収入</translation>
    </message>
    <message>
        <source>Advancement track: points</source>
        <translation>進歩トラック：得点</translation>
    </message>
    <message>
        <source>As printed, without the 1 point that every building is worth.</source>
        <translation>印刷されている点数です。どの建物にもある1点は含めません。</translation>
    </message>
    <message>
        <source>Beds and drinks</source>
        <translation>ベッドと飲み物</translation>
    </message>
    <message>
        <source>Bonus for each</source>
        <translation>ボーナスの対象</translation>
    </message>
    <message>
        <source>Bonus points</source>
        <translation>ボーナス点</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>建物</translation>
    </message>
    <message>
        <source>Builds for 1 coin less</source>
        <translation>建築がコイン1枚安い</translation>
    </message>
    <message>
        <source>Builds for 1 coin less.</source>
        <translation>1コイン安く建築できます。</translation>
    </message>
    <message>
        <source>Built {card}</source>
        <translation>{card}を建築した</translation>
    </message>
    <message>
        <source>Bunkroom</source>
        <translation>寄宿舎</translation>
    </message>
    <message>
        <source>Buy a spring morning</source>
        <translation>春の朝を買う</translation>
    </message>
    <message>
        <source>Buy one and wait</source>
        <translation>一枚買って待つ</translation>
    </message>
    <message>
        <source>Buying and selling</source>
        <translation>売買</translation>
    </message>
    <message>
        <source>By place in the turn order.</source>
        <translation>手番順に入力します。</translation>
    </message>
    <message>
        <source>Card bonuses</source>
        <translation>ボーナス</translation>
    </message>
    <message>
        <source>Carry bags for the passengers</source>
        <translation>乗客の荷物を運ぶ</translation>
    </message>
    <message>
        <source>Carry her home in your boots and hats</source>
        <translation>長靴と帽子に汲んで連れ帰る</translation>
    </message>
    <message>
        <source>Carry messages, improving them</source>
        <translation>角が立たないように伝える</translation>
    </message>
    <message>
        <source>Carry the dry books upstairs</source>
        <translation>乾いた本を上へ運ぶ</translation>
    </message>
    <message>
        <source>Cave Cat</source>
        <translation>ケイブキャット</translation>
    </message>
    <message>
        <source>Cave cards in the deck</source>
        <translation>山札の洞窟カードの枚数</translation>
    </message>
    <message>
        <source>Cave cards, for the printed book</source>
        <translation>洞窟カード（製品のブック用）</translation>
    </message>
    <message>
        <source>Cave {paragraphs}</source>
        <translation>洞窟{paragraphs}</translation>
    </message>
    <message>
        <source>Charge people to see him</source>
        <translation>見物料を取る</translation>
    </message>
    <message>
        <source>Chase them to their nest</source>
        <translation>巣まで追いかける</translation>
    </message>
    <message>
        <source>Chip him free and wind him</source>
        <translation>掘り出してねじを巻く</translation>
    </message>
    <message>
        <source>Chip out the frozen fish</source>
        <translation>凍った魚を掘り出す</translation>
    </message>
    <message>
        <source>Choices in the caves</source>
        <translation>洞窟での選択肢</translation>
    </message>
    <message>
        <source>Choose an action for a ready villager, or pass.</source>
        <translation>準備エリアの村人のアクションを選ぶか、パスしてください。</translation>
    </message>
    <message>
        <source>Choose more villagers to join the party, or go down.</source>
        <translation>同行する村人をさらに選ぶか、出発してください。</translation>
    </message>
    <message>
        <source>Choose more villagers to labour, or end your turn.</source>
        <translation>労働する村人をさらに選ぶか、手番を終えてください。</translation>
    </message>
    <message>
        <source>Choose the first player. From them, going clockwise, take this many coins: {coins}.</source>
        <translation>スタートプレイヤーを決め、その人から時計回りに{coins}枚のコインを受け取ります。</translation>
    </message>
    <message>
        <source>Chose “{choice}”</source>
        <translation>「{choice}」を選んだ</translation>
    </message>
    <message>
        <source>Cider and potions</source>
        <translation>サイダーとポーション</translation>
    </message>
    <message>
        <source>Cider and potions count as coins</source>
        <translation>サイダーとポーションをコインとして使える</translation>
    </message>
    <message>
        <source>Cider readies a villager without a bed.</source>
        <translation>サイダーがあれば、ベッドなしで村人を準備エリアに戻せます。</translation>
    </message>
    <message>
        <source>Claim a rebate for your light</source>
        <translation>明かりの分の還付を申請する</translation>
    </message>
    <message>
        <source>Claim the bounty yourself</source>
        <translation>自分で懸賞金をもらう</translation>
    </message>
    <message numerus="yes">
        <source>Claimed %n cave(s)</source>
        <translation>
            <numerusform>洞窟を%n枚手に入れた</numerusform>
        </translation>
    </message>
    <message>
        <source>Clay Pit</source>
        <translation>粘土採り場</translation>
    </message>
    <message>
        <source>Clean him out</source>
        <translation>有り金を巻き上げる</translation>
    </message>
    <message>
        <source>Clear the stalls</source>
        <translation>客席から避難させる</translation>
    </message>
    <message>
        <source>Clear your plate</source>
        <translation>残さず食べる</translation>
    </message>
    <message>
        <source>Click a die to reroll it, or a villager to exert for 1 more lantern.</source>
        <translation>振り直しをするダイスか、無理をさせる村人（ランタン+1、負傷）をクリックしてください。</translation>
    </message>
    <message>
        <source>Click a die to reroll it.</source>
        <translation>振り直しをするダイスをクリックしてください。</translation>
    </message>
    <message>
        <source>Click a villager to exert for 1 more lantern. They come home injured.</source>
        <translation>無理をさせる村人をクリックしてください。ランタンが1個増えますが、負傷します。</translation>
    </message>
    <message>
        <source>Click more villagers to join the party, or go down.</source>
        <translation>同行する村人をさらにクリックするか、出発してください。</translation>
    </message>
    <message>
        <source>Click more villagers to labour, or end your turn.</source>
        <translation>労働する村人をさらにクリックするか、手番を終えてください。</translation>
    </message>
    <message>
        <source>Click the price that you offer for {seat}&apos;s {item}.</source>
        <translation>{seat}の{item}に提示する金額をクリックしてください。</translation>
    </message>
    <message>
        <source>Click to see this village.</source>
        <translation>クリックするとこの村を表示します。</translation>
    </message>
    <message>
        <source>Climb down for it</source>
        <translation>岩棚まで降りる</translation>
    </message>
    <message>
        <source>Climb in and free it</source>
        <translation>潜りこんで取り除く</translation>
    </message>
    <message>
        <source>Climb up and add yours</source>
        <translation>登って自分の手形を押す</translation>
    </message>
    <message>
        <source>Climb up and pick it clean</source>
        <translation>登ってはがし取る</translation>
    </message>
    <message>
        <source>Close the book</source>
        <translation>本を閉じる</translation>
    </message>
    <message>
        <source>Coax him up to see for himself</source>
        <translation>自分の目で確かめに行こうと誘う</translation>
    </message>
    <message>
        <source>Cobbler</source>
        <translation>靴屋</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>コイン</translation>
    </message>
    <message>
        <source>Coins in hand</source>
        <translation>手持ちのコイン</translation>
    </message>
    <message>
        <source>Coins {change}</source>
        <translation>コイン{change}</translation>
    </message>
    <message>
        <source>Collect what others have dropped</source>
        <translation>先人の捨てた荷を拾う</translation>
    </message>
    <message>
        <source>Copy it out and publish</source>
        <translation>書き写して出版する</translation>
    </message>
    <message>
        <source>Corin</source>
        <translation>コリン</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>コスト</translation>
    </message>
    <message>
        <source>Cost of replacing a row</source>
        <translation>列を入れ替えるコスト</translation>
    </message>
    <message numerus="yes">
        <source>Costs %n coin(s).</source>
        <translation>
            <numerusform>%nコインかかります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Costs 1 reputation at each use</source>
        <translation>使うたびに評判が1下がる</translation>
    </message>
    <message>
        <source>Costs of training</source>
        <translation>訓練のコスト</translation>
    </message>
    <message>
        <source>Count reputation in spaces from the torch, with a minus sign towards the surface.</source>
        <translation>評判はトーチから何マス目かを入力します。地上側ならマイナスです。</translation>
    </message>
    <message>
        <source>Crystal Well</source>
        <translation>水晶の井戸</translation>
    </message>
    <message>
        <source>Cut a wedge from behind</source>
        <translation>後ろから一切れ盗む</translation>
    </message>
    <message>
        <source>Cut the line</source>
        <translation>糸を切る</translation>
    </message>
    <message>
        <source>Damp Hollow</source>
        <translation>湿った窪地</translation>
    </message>
    <message>
        <source>Deep Mine</source>
        <translation>深い坑道</translation>
    </message>
    <message>
        <source>Delvers&apos; Guild</source>
        <translation>洞窟組合</translation>
    </message>
    <message>
        <source>Dice on the tile</source>
        <translation>タイルのダイス</translation>
    </message>
    <message>
        <source>Dig a channel to the stream</source>
        <translation>小川から水路を掘る</translation>
    </message>
    <message>
        <source>Dig one more yard with him</source>
        <translation>いっしょにもう少し掘る</translation>
    </message>
    <message>
        <source>Dig through the rockfall</source>
        <translation>崩れた岩を掘る</translation>
    </message>
    <message>
        <source>Distillery</source>
        <translation>蒸留所</translation>
    </message>
    <message>
        <source>Dive for the reserved shelf</source>
        <translation>禁帯出の棚まで潜る</translation>
    </message>
    <message>
        <source>Dive to the vent</source>
        <translation>湯口まで潜る</translation>
    </message>
    <message>
        <source>Down Tools</source>
        <translation>ストライキ</translation>
    </message>
    <message>
        <source>Drag a ready villager to the cave, a building, a recruit or the woodpile.</source>
        <translation>準備エリアの村人を、洞窟、建物、訓練する村人、薪置き場のどれかへドラッグしてください。</translation>
    </message>
    <message>
        <source>Drag the sleepers out</source>
        <translation>寝ている人を引きずり出す</translation>
    </message>
    <message>
        <source>Draw a story</source>
        <translation>物語を引く</translation>
    </message>
    <message>
        <source>Draw a story for</source>
        <translation>探索するプレイヤーを選んで物語を引く</translation>
    </message>
    <message>
        <source>Draw up a treaty</source>
        <translation>講和条約を起草する</translation>
    </message>
    <message>
        <source>Drinks count for some buildings&apos; bonuses.</source>
        <translation>飲み物は、一部の建物のボーナスに数えられます。</translation>
    </message>
    <message>
        <source>Drive in a tap</source>
        <translation>呑み口を打ちこむ</translation>
    </message>
    <message>
        <source>Dunstan</source>
        <translation>ダンスタン</translation>
    </message>
    <message>
        <source>Dust them</source>
        <translation>ほこりを払う</translation>
    </message>
    <message numerus="yes">
        <source>Each good here scores %n point(s). Income: {income}.</source>
        <translation>
            <numerusform>ここの商品は1個につき%n点です。収入：{income}。</numerusform>
        </translation>
    </message>
    <message>
        <source>Each hammer in the party adds a lantern.</source>
        <translation>探索隊のハンマー1つにつき、ランタン+1。</translation>
    </message>
    <message>
        <source>Each kind of goods takes the next empty slot, for good. The rightmost filled slot sets your income.</source>
        <translation>商品は種類ごとに左の空きスロットから置き、あとから動かせません。埋まっている右端のスロットで収入が決まります。</translation>
    </message>
    <message>
        <source>Each later building will give you a coin back.</source>
        <translation>この先、建物を建てるたびにコインが1枚戻ります。</translation>
    </message>
    <message>
        <source>Each quill in the party adds a lantern.</source>
        <translation>探索隊の羽1つにつき、ランタン+1。</translation>
    </message>
    <message>
        <source>Each successful exploration opens a cave here, with room for an outpost.</source>
        <translation>探索に成功するたびにここに洞窟が開き、前哨基地を建てられるようになります。</translation>
    </message>
    <message>
        <source>Each successful exploration will bring a coin more.</source>
        <translation>探索に成功するたびに、コインが1枚多く手に入ります。</translation>
    </message>
    <message>
        <source>Each take a player board, a starting house and one starting villager of each of the three types.</source>
        <translation>各自、プレイヤーボード、スタートハウス、3種類のスタート村人を1人ずつ取ります。</translation>
    </message>
    <message>
        <source>Each time that she is put to work, you lose 1 reputation.</source>
        <translation>働かせるたびに評判が1下がります。</translation>
    </message>
    <message>
        <source>Each villager earns 1 coin. The first to labour in a round also takes the cider.</source>
        <translation>村人1人につき1コインを得ます。各ラウンドで最初に労働すると、サイダーも手に入ります。</translation>
    </message>
    <message>
        <source>Echo Camp</source>
        <translation>こだまの野営地</translation>
    </message>
    <message>
        <source>Edda</source>
        <translation>エッダ</translation>
    </message>
    <message>
        <source>Eel Weir</source>
        <translation>ウナギのやな</translation>
    </message>
    <message>
        <source>Empty caves</source>
        <translation>空の洞窟</translation>
    </message>
    <message>
        <source>Empty one and take it</source>
        <translation>中身を捨てて持ち帰る</translation>
    </message>
    <message>
        <source>Encounter book</source>
        <translation>エンカウンターブック</translation>
    </message>
    <message>
        <source>Encounter: {title}</source>
        <translation>エンカウンター：{title}</translation>
    </message>
    <message>
        <source>End of round {number}</source>
        <translation>ラウンド{number}終了</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>手番終了</translation>
    </message>
    <message numerus="yes">
        <source>Ended %n step(s) down, on a space worth {points}.</source>
        <translation>
            <numerusform>%nマス下がり、{points}点のマスで終えました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ended %n step(s) up, on a space worth {points}.</source>
        <translation>
            <numerusform>%nマス上がり、{points}点のマスで終えました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Enter a party to see its exact chance of each threshold.</source>
        <translation>探索隊を入力すると、探索値ごとの正確な成功率が出ます。</translation>
    </message>
    <message>
        <source>Every space, worst first. A blank one is 0.</source>
        <translation>悪いほうから順に、すべてのマスを入力します。数字のないマスは0です。</translation>
    </message>
    <message>
        <source>Every story has been told, so the next one starts the book again.</source>
        <translation>すべての物語を読み終えました。次からは、読んだ物語がまた出ます。</translation>
    </message>
    <message>
        <source>Everyone labours</source>
        <translation>全員で労働</translation>
    </message>
    <message>
        <source>Everyone starts on the torch.</source>
        <translation>全員がたいまつのマスから始めます。</translation>
    </message>
    <message>
        <source>Evict him</source>
        <translation>立ち退かせる</translation>
    </message>
    <message>
        <source>Exert {name}: 1 more lantern, and an injury</source>
        <translation>{name}が無理をする：ランタン+1、ただし負傷</translation>
    </message>
    <message numerus="yes">
        <source>Exerting to reach {needs} would cost %n (injury|injuries).</source>
        <translation>
            <numerusform>無理をして{needs}に届かせると、%n人が負傷します。</numerusform>
        </translation>
    </message>
    <message>
        <source>Exhausted</source>
        <translation>疲労エリア</translation>
    </message>
    <message>
        <source>Explain crop rotation</source>
        <translation>輪作について語る</translation>
    </message>
    <message>
        <source>Explain the sky</source>
        <translation>空とは何かを教える</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Explore with two or more villagers. Each who exerts adds a lantern and is injured.</source>
        <translation>探索は村人2人以上で行います。無理をした村人はランタンを1個増やし、負傷します。</translation>
    </message>
    <message>
        <source>Exploring at the wrong time or with the wrong party</source>
        <translation>探索の時機や顔ぶれを誤る</translation>
    </message>
    <message>
        <source>Exploring takes at least two ready villagers.</source>
        <translation>探索には準備エリアの村人が2人以上必要です。</translation>
    </message>
    <message>
        <source>Exploring with too weak a party</source>
        <translation>力不足の顔ぶれで探索する</translation>
    </message>
    <message>
        <source>Extra income</source>
        <translation>追加の収入</translation>
    </message>
    <message>
        <source>Extra lanterns from the story</source>
        <translation>物語による追加のランタン</translation>
    </message>
    <message>
        <source>Extra starting coins</source>
        <translation>開始時の追加コイン</translation>
    </message>
    <message numerus="yes">
        <source>Failed with %n lantern(s)</source>
        <translation>
            <numerusform>ランタン%n個で失敗した</numerusform>
        </translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Fairy Ring</source>
        <translation>妖精の輪</translation>
    </message>
    <message>
        <source>Feast Hall</source>
        <translation>宴の館</translation>
    </message>
    <message>
        <source>Feel the fat envelopes</source>
        <translation>分厚い封筒を物色する</translation>
    </message>
    <message>
        <source>Fetch the trapper</source>
        <translation>猟師を呼ぶ</translation>
    </message>
    <message>
        <source>Fewer than {needs}</source>
        <translation>{needs}個未満</translation>
    </message>
    <message>
        <source>Fill one flask</source>
        <translation>瓶に一本だけ汲む</translation>
    </message>
    <message>
        <source>Fill the beds and finish resting</source>
        <translation>残りのベッドを割り当てて休息を終える</translation>
    </message>
    <message>
        <source>Fill your pockets</source>
        <translation>ポケットに詰めこむ</translation>
    </message>
    <message>
        <source>Filled slots on the track</source>
        <translation>トラックの埋まったスロット数</translation>
    </message>
    <message>
        <source>Find one and bury it at her feet</source>
        <translation>先に見つけて足元に埋める</translation>
    </message>
    <message>
        <source>Find the third stone</source>
        <translation>三つ目の石を捜す</translation>
    </message>
    <message>
        <source>Find the widow</source>
        <translation>残された妻を捜す</translation>
    </message>
    <message>
        <source>Finish its round</source>
        <translation>代わりに配達する</translation>
    </message>
    <message>
        <source>Finish the work</source>
        <translation>刃を打ち上げる</translation>
    </message>
    <message>
        <source>Finn</source>
        <translation>フィン</translation>
    </message>
    <message>
        <source>First edition</source>
        <translation>初版</translation>
    </message>
    <message>
        <source>First place first, with 3 or 4 players.</source>
        <translation>3～4人のときの点数を、1位から順に入力します。</translation>
    </message>
    <message>
        <source>Fish with the heron instead</source>
        <translation>サギと魚を捕る</translation>
    </message>
    <message>
        <source>Fishmonger</source>
        <translation>魚屋</translation>
    </message>
    <message>
        <source>Follow it when it gets bored</source>
        <translation>飽きた猫の後をつける</translation>
    </message>
    <message>
        <source>Follow the shoal</source>
        <translation>群れについていく</translation>
    </message>
    <message>
        <source>For each of the things that you then choose.</source>
        <translation>続けて選ぶ対象1つあたりの点数です。</translation>
    </message>
    <message>
        <source>Force the door</source>
        <translation>扉をこじ開ける</translation>
    </message>
    <message>
        <source>Foretell doom for the stingy</source>
        <translation>けちには天罰が下ると告げる</translation>
    </message>
    <message>
        <source>Fortune Teller</source>
        <translation>占いの館</translation>
    </message>
    <message>
        <source>Four Hundred Years Overdue</source>
        <translation>四百年の延滞</translation>
    </message>
    <message>
        <source>Four players</source>
        <translation>4人</translation>
    </message>
    <message>
        <source>Free actions come first, as many as you like: buy from a player for {bid} coins or more, change what you have on sale, or pay {cost} coin to replace a row.</source>
        <translation>フリーアクションは先に、何回でも行えます（{bid}コイン以上で買い取る、売り物を替える、{cost}コインで列を入れ替える）。</translation>
    </message>
    <message>
        <source>Gain 1 coin after each later building.</source>
        <translation>これ以降、建物を建てるたびに1コインを得ます。</translation>
    </message>
    <message>
        <source>Gain 1 coin after each successful exploration.</source>
        <translation>探索に成功するたびに1コインを得ます。</translation>
    </message>
    <message>
        <source>Gain a potion with your income each round.</source>
        <translation>毎ラウンド、収入とともにポーションを1個得ます。</translation>
    </message>
    <message>
        <source>Gain {item}</source>
        <translation>{item}を得る</translation>
    </message>
    <message numerus="yes">
        <source>Gained %n coin(s)</source>
        <translation>
            <numerusform>%nコインを得た</numerusform>
        </translation>
    </message>
    <message>
        <source>Gained {items}</source>
        <translation>{items}を得た</translation>
    </message>
    <message>
        <source>Garrick</source>
        <translation>ガリック</translation>
    </message>
    <message>
        <source>Gather the fish</source>
        <translation>魚を拾う</translation>
    </message>
    <message>
        <source>Get a thumb on the cork</source>
        <translation>栓を指で押さえる</translation>
    </message>
    <message>
        <source>Give it to a child who has nothing</source>
        <translation>何も持たない子にあげる</translation>
    </message>
    <message>
        <source>Give sensible advice</source>
        <translation>まっとうな助言をする</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>あきらめる</translation>
    </message>
    <message>
        <source>Give {name} a bed</source>
        <translation>{name}をベッドで休ませる</translation>
    </message>
    <message>
        <source>Give {name} a potion</source>
        <translation>{name}にポーションを使う</translation>
    </message>
    <message>
        <source>Give {name} cider</source>
        <translation>{name}にサイダーを使う</translation>
    </message>
    <message numerus="yes">
        <source>Gives %n potion(s) when built.</source>
        <translation>
            <numerusform>建築時にポーションを%n個得ます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gives %n reroll(s) in each exploration.</source>
        <translation>
            <numerusform>探索のたびに振り直しが%n回できます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Gives {more} reputation when built.</source>
        <translation>建築時に評判が{more}上がります。</translation>
    </message>
    <message>
        <source>Glogo</source>
        <translation>グロゴ</translation>
    </message>
    <message>
        <source>Go all the way</source>
        <translation>下まで降りる</translation>
    </message>
    <message>
        <source>Go back to the villages&apos; figures</source>
        <translation>村の記録どおりの数値に戻す</translation>
    </message>
    <message>
        <source>Go down</source>
        <translation>出発する</translation>
    </message>
    <message>
        <source>Go down head first</source>
        <translation>頭から滑る</translation>
    </message>
    <message>
        <source>Go on to another paragraph</source>
        <translation>別の段落へ進む</translation>
    </message>
    <message>
        <source>Go right</source>
        <translation>右へ行く</translation>
    </message>
    <message>
        <source>Go through the ticket pocket</source>
        <translation>小さなポケットを探る</translation>
    </message>
    <message>
        <source>Going short of beds for your villagers</source>
        <translation>村人のベッドを足りないままにする</translation>
    </message>
    <message>
        <source>Goods</source>
        <translation>商品</translation>
    </message>
    <message>
        <source>Goods in hand can still go on the track later.</source>
        <translation>手元の商品は、あとからでもトラックに置けます。</translation>
    </message>
    <message>
        <source>Goods need both a kind and a stock.</source>
        <translation>商品には種類と個数の両方が必要です。</translation>
    </message>
    <message>
        <source>Goods on the advancement track</source>
        <translation>進歩トラックの商品の数</translation>
    </message>
    <message>
        <source>Goods on the track stay there.</source>
        <translation>トラックに置いた商品は動かせません。</translation>
    </message>
    <message>
        <source>Goods score only once they are on the track.</source>
        <translation>商品はトラックに置いて初めて得点になります。</translation>
    </message>
    <message>
        <source>Goods to harvest</source>
        <translation>収穫できる商品</translation>
    </message>
    <message>
        <source>Grab a bristle</source>
        <translation>毛をつかむ</translation>
    </message>
    <message>
        <source>Grab it and heave</source>
        <translation>糸をつかんで引く</translation>
    </message>
    <message>
        <source>Grant a few easy ones</source>
        <translation>簡単な願いをかなえる</translation>
    </message>
    <message>
        <source>Greta</source>
        <translation>グレタ</translation>
    </message>
    <message>
        <source>Grows {good} again each round if it is empty.</source>
        <translation>毎ラウンド、空なら{good}が1個補充されます。</translation>
    </message>
    <message>
        <source>Guide the lost, for a price</source>
        <translation>迷った旅人を有料で案内する</translation>
    </message>
    <message>
        <source>Guides&apos; Hut</source>
        <translation>案内人の小屋</translation>
    </message>
    <message>
        <source>Half a Bridge</source>
        <translation>半分の橋</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>ハンマー</translation>
    </message>
    <message>
        <source>Hammers in the party</source>
        <translation>探索隊のハンマーの数</translation>
    </message>
    <message>
        <source>Hand it back politely</source>
        <translation>丁重に返却する</translation>
    </message>
    <message>
        <source>Happen to walk past her home</source>
        <translation>偶然を装って家の前を通る</translation>
    </message>
    <message>
        <source>Harvest more, drag goods to the track or your stall, or end your turn.</source>
        <translation>収穫を続けるか、商品をトラックや屋台へドラッグするか、手番を終えてください。</translation>
    </message>
    <message>
        <source>Harvest more, put goods on the track or your stall, or end your turn.</source>
        <translation>収穫を続けるか、商品をトラックや屋台に置くか、手番を終えてください。</translation>
    </message>
    <message>
        <source>Harvest one good, or labour for one coin, with each villager. The first to labour takes the cider.</source>
        <translation>収穫は村人1人につき商品1つ、労働は1人につき1コインです。最初に労働した人はサイダーも得ます。</translation>
    </message>
    <message>
        <source>Harvested {items}</source>
        <translation>{items}を収穫した</translation>
    </message>
    <message>
        <source>Harvesting and labouring</source>
        <translation>収穫と労働</translation>
    </message>
    <message>
        <source>Has a hammer, and so can build.</source>
        <translation>ハンマーを持っているので建築できます。</translation>
    </message>
    <message>
        <source>Has a quill, and so can train.</source>
        <translation>羽を持っているので訓練できます。</translation>
    </message>
    <message>
        <source>Have it read from your encounter book, without the rewards.</source>
        <translation>エンカウンターブックのこの段落を、報酬を除いて読み上げてもらってください。</translation>
    </message>
    <message>
        <source>Hayloft</source>
        <translation>干し草小屋</translation>
    </message>
    <message>
        <source>Help yourself from the baskets</source>
        <translation>籠から勝手にもらう</translation>
    </message>
    <message>
        <source>Herbalist</source>
        <translation>薬草屋</translation>
    </message>
    <message>
        <source>Hilde</source>
        <translation>ヒルデ</translation>
    </message>
    <message>
        <source>Hill Orchard</source>
        <translation>丘の果樹園</translation>
    </message>
    <message>
        <source>Hire her to spot fish</source>
        <translation>魚の見張り番に雇う</translation>
    </message>
    <message>
        <source>Hob</source>
        <translation>ホブ</translation>
    </message>
    <message>
        <source>Hold out a blanket and shout &quot;Encore&quot;</source>
        <translation>毛布を広げてアンコールを叫ぶ</translation>
    </message>
    <message>
        <source>Hold up the roof</source>
        <translation>天井を支える</translation>
    </message>
    <message>
        <source>Hold your breath and pick the hats</source>
        <translation>息を止めて帽子のキノコを摘む</translation>
    </message>
    <message>
        <source>Holds {good} ×{count}, and is never restocked.</source>
        <translation>{good}が{count}個あり、補充はされません。</translation>
    </message>
    <message>
        <source>House</source>
        <translation>ハウス</translation>
    </message>
    <message>
        <source>Houses</source>
        <translation>ハウス</translation>
    </message>
    <message>
        <source>How many it holds</source>
        <translation>置かれる個数</translation>
    </message>
    <message>
        <source>How many spaces of the reputation track are worse than the torch?</source>
        <translation>評判トラックで、トーチより評判の低いマスはいくつありますか？</translation>
    </message>
    <message>
        <source>Idris</source>
        <translation>イドリス</translation>
    </message>
    <message>
        <source>Ignore it completely</source>
        <translation>徹底して無視する</translation>
    </message>
    <message>
        <source>Income +{more}</source>
        <translation>収入+{more}</translation>
    </message>
    <message>
        <source>Income each round</source>
        <translation>毎ラウンドの収入</translation>
    </message>
    <message>
        <source>Income each round: {income}</source>
        <translation>毎ラウンドの収入：{income}</translation>
    </message>
    <message>
        <source>Income from buildings</source>
        <translation>建物からの収入</translation>
    </message>
    <message>
        <source>Income with an empty track</source>
        <translation>トラックが空のときの収入</translation>
    </message>
    <message>
        <source>Income {income}</source>
        <translation>収入{income}</translation>
    </message>
    <message>
        <source>Income, each party&apos;s odds and the score sheet are worked out from what you tap here.</source>
        <translation>ここでタップした内容から、収入、探索隊の成功率、得点を計算します。</translation>
    </message>
    <message>
        <source>Income: {each}</source>
        <translation>収入：{each}</translation>
    </message>
    <message>
        <source>Injured</source>
        <translation>損傷エリア</translation>
    </message>
    <message>
        <source>Inn</source>
        <translation>宿屋</translation>
    </message>
    <message>
        <source>Invent the apology</source>
        <translation>謝罪をでっち上げる</translation>
    </message>
    <message>
        <source>Invite her to come and plant it</source>
        <translation>いっしょに植えようと誘う</translation>
    </message>
    <message>
        <source>Isolde</source>
        <translation>イゾルデ</translation>
    </message>
    <message numerus="yes">
        <source>It brings %n potion(s), to heal those who exert.</source>
        <translation>
            <numerusform>ポーション%n個で、無理をした村人を治せます。</numerusform>
        </translation>
    </message>
    <message>
        <source>It is below the lowest bid.</source>
        <translation>提示額の下限を下回っています。</translation>
    </message>
    <message>
        <source>It is never built, so it cannot give anything when built.</source>
        <translation>建築されないカードなので、建築時の効果は付けられません。</translation>
    </message>
    <message numerus="yes">
        <source>It is still yours, and may fetch %n coin(s) or more.</source>
        <translation>
            <numerusform>売れるまでは自分のもので、売れれば%nコイン以上になります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It keeps %n villager(s) ready for another action.</source>
        <translation>
            <numerusform>村人%n人を、別のアクションのために残せます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It keeps your %n coin(s) for other things.</source>
        <translation>
            <numerusform>手持ちの%nコインを、ほかのことに使えます。</numerusform>
        </translation>
    </message>
    <message>
        <source>It keeps your drinks, for resting or for bonuses.</source>
        <translation>飲み物を、休息やボーナスのために残せます。</translation>
    </message>
    <message>
        <source>It lies beyond the end of the reputation track.</source>
        <translation>評判トラックの端を越えています。</translation>
    </message>
    <message numerus="yes">
        <source>It may win a reward and a cave: {odds} to roll %n lantern(s).</source>
        <translation>
            <numerusform>報酬と洞窟を狙えます。ランタン%n個以上の確率は{odds}です。</numerusform>
        </translation>
    </message>
    <message>
        <source>It needs no roll, so it cannot fail.</source>
        <translation>ダイスを振らないので、失敗しません。</translation>
    </message>
    <message>
        <source>It needs one figure for each kind of goods.</source>
        <translation>商品の種類ごとに1つずつ数値が必要です。</translation>
    </message>
    <message>
        <source>It shows the others that you mean to keep it.</source>
        <translation>手放すつもりがないことを、ほかのプレイヤーに示せます。</translation>
    </message>
    <message numerus="yes">
        <source>It takes you to %n coin(s), for buildings or a tie-break.</source>
        <translation>
            <numerusform>手持ちが%nコインになり、建物の購入や同点時に役立ちます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Items gained</source>
        <translation>得る品</translation>
    </message>
    <message>
        <source>Items lost</source>
        <translation>失う品</translation>
    </message>
    <message numerus="yes">
        <source>Its bonus is now %n point(s).</source>
        <translation>
            <numerusform>現在のボーナスは%n点です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its chance of success is {odds}, or {better} if all exert.</source>
        <translation>成功率は{odds}、全員が無理をすれば（負傷）{better}です。</translation>
    </message>
    <message>
        <source>Its chance of success is {odds}.</source>
        <translation>成功率は{odds}です。</translation>
    </message>
    <message numerus="yes">
        <source>Its income brings you %n coin(s) over the rounds that are left.</source>
        <translation>
            <numerusform>残りのラウンドで、収入が合計%nコイン増えます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Ivy Cottage</source>
        <translation>ツタの家</translation>
    </message>
    <message>
        <source>Jory</source>
        <translation>ジョリー</translation>
    </message>
    <message>
        <source>Jump the rest</source>
        <translation>残り半分を跳ぶ</translation>
    </message>
    <message>
        <source>Just ask which door</source>
        <translation>正解の扉をそのまま聞く</translation>
    </message>
    <message>
        <source>Keep the basket</source>
        <translation>籠をもらっておく</translation>
    </message>
    <message>
        <source>Keep the cave card.</source>
        <translation>洞窟カードを獲得します。</translation>
    </message>
    <message>
        <source>Kestrel</source>
        <translation>ケストレル</translation>
    </message>
    <message>
        <source>Key house</source>
        <translation>キーハウス</translation>
    </message>
    <message>
        <source>Key houses</source>
        <translation>キーハウス</translation>
    </message>
    <message>
        <source>Kiln Cottage</source>
        <translation>窯元</translation>
    </message>
    <message>
        <source>Knock First</source>
        <translation>ノックをどうぞ</translation>
    </message>
    <message>
        <source>Knock the stalactite aside</source>
        <translation>鍾乳石をたたき落とす</translation>
    </message>
    <message>
        <source>Knock, and ask about empty ones</source>
        <translation>ノックして空き家を尋ねる</translation>
    </message>
    <message>
        <source>Labour</source>
        <translation>労働</translation>
    </message>
    <message>
        <source>Lamp Shrine</source>
        <translation>灯の祠</translation>
    </message>
    <message>
        <source>Lanterns</source>
        <translation>ランタン</translation>
    </message>
    <message>
        <source>Lanterns needed: {needs}</source>
        <translation>必要なランタン：{needs}</translation>
    </message>
    <message>
        <source>Lava Kiln</source>
        <translation>溶岩の窯</translation>
    </message>
    <message>
        <source>Lay out the six star houses, and four of the nine key houses at random. Box the other five.</source>
        <translation>スターハウス6枚と、キーハウス9枚から無作為に選んだ4枚を並べます。残りの5枚は箱に戻します。</translation>
    </message>
    <message>
        <source>Leap aboard</source>
        <translation>飛び乗る</translation>
    </message>
    <message>
        <source>Leaving goods unharvested</source>
        <translation>商品を収穫せずに残す</translation>
    </message>
    <message>
        <source>Ledge Camp</source>
        <translation>岩棚の野営地</translation>
    </message>
    <message>
        <source>Left in Charge</source>
        <translation>子守り</translation>
    </message>
    <message>
        <source>Lend him a hat</source>
        <translation>帽子を貸す</translation>
    </message>
    <message>
        <source>Let him think that he found it</source>
        <translation>隊長に花を持たせる</translation>
    </message>
    <message>
        <source>Let one lead you down the hole</source>
        <translation>一匹について穴に入る</translation>
    </message>
    <message>
        <source>Let the thief take the blame</source>
        <translation>泥棒のせいにして失敬する</translation>
    </message>
    <message>
        <source>Level on points and coins, so the most villagers wins.</source>
        <translation>得点もコインも同じため、村人の多い人の勝ちです。</translation>
    </message>
    <message>
        <source>Level on points, coins and villagers, so the most buildings wins.</source>
        <translation>得点もコインも村人も同じため、建物の多い人の勝ちです。</translation>
    </message>
    <message>
        <source>Level on points, so the most coins wins.</source>
        <translation>同点のため、コインの多い人の勝ちです。</translation>
    </message>
    <message>
        <source>Lever it off</source>
        <translation>てこで持ち上げる</translation>
    </message>
    <message>
        <source>Lie down and be a bridge</source>
        <translation>寝そべって橋になる</translation>
    </message>
    <message>
        <source>Lie in wait</source>
        <translation>待ち伏せする</translation>
    </message>
    <message>
        <source>Lift the hat</source>
        <translation>帽子を失敬する</translation>
    </message>
    <message>
        <source>Lift the rim</source>
        <translation>縁を持ち上げる</translation>
    </message>
    <message>
        <source>Light them all again</source>
        <translation>すべてに火をともす</translation>
    </message>
    <message>
        <source>Like every building, it is worth 1 point.</source>
        <translation>ほかの建物と同じく、これ自体が1点になります。</translation>
    </message>
    <message>
        <source>Liquid Woman</source>
        <translation>リキッドウーマン</translation>
    </message>
    <message>
        <source>Little Hands</source>
        <translation>小さな手</translation>
    </message>
    <message>
        <source>Livia</source>
        <translation>リヴィア</translation>
    </message>
    <message>
        <source>Loosen the wire</source>
        <translation>針金をゆるめる</translation>
    </message>
    <message>
        <source>Lose on purpose</source>
        <translation>わざと負ける</translation>
    </message>
    <message>
        <source>Lose {item}</source>
        <translation>{item}を失う</translation>
    </message>
    <message numerus="yes">
        <source>Lost %n coin(s)</source>
        <translation>
            <numerusform>%nコインを失った</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost {item}</source>
        <translation>{item}を失った</translation>
    </message>
    <message>
        <source>Lowest price in a trade</source>
        <translation>取引の最低価格</translation>
    </message>
    <message>
        <source>Lowest roll</source>
        <translation>必要な出目</translation>
    </message>
    <message>
        <source>Lucky Seam</source>
        <translation>幸運の鉱脈</translation>
    </message>
    <message>
        <source>Mabel</source>
        <translation>メイベル</translation>
    </message>
    <message>
        <source>Make off with her cable</source>
        <translation>綱を持ち逃げする</translation>
    </message>
    <message>
        <source>Make the speech</source>
        <translation>祝辞を述べる</translation>
    </message>
    <message>
        <source>Map Room</source>
        <translation>地図の間</translation>
    </message>
    <message>
        <source>Maps of Tomorrow</source>
        <translation>明日の地図</translation>
    </message>
    <message>
        <source>Market Hall</source>
        <translation>市場</translation>
    </message>
    <message>
        <source>Marta</source>
        <translation>マルタ</translation>
    </message>
    <message>
        <source>Memorise one over his shoulder</source>
        <translation>肩越しに盗み見る</translation>
    </message>
    <message>
        <source>Mend the roof</source>
        <translation>天井を直す</translation>
    </message>
    <message>
        <source>Metal Man</source>
        <translation>メタルマン</translation>
    </message>
    <message>
        <source>Mind the garden</source>
        <translation>庭番を引き受ける</translation>
    </message>
    <message>
        <source>Mind them until she wakes</source>
        <translation>起きるまで面倒を見る</translation>
    </message>
    <message>
        <source>Misjudging risk and reward in the caves</source>
        <translation>洞窟で危険と報酬の釣り合いを見誤る</translation>
    </message>
    <message>
        <source>Misjudging what a trade is worth</source>
        <translation>取引の価値を見誤る</translation>
    </message>
    <message>
        <source>Misjudging what to build, and when</source>
        <translation>何をいつ建築するかを見誤る</translation>
    </message>
    <message>
        <source>Misjudging when to harvest or labour</source>
        <translation>収穫や労働の時機を見誤る</translation>
    </message>
    <message>
        <source>Misjudging when to place goods</source>
        <translation>商品を置く時機を見誤る</translation>
    </message>
    <message>
        <source>Misjudging who needs a bed or a drink</source>
        <translation>ベッドや飲み物が必要な村人を見誤る</translation>
    </message>
    <message>
        <source>Misjudging whom to train, and when</source>
        <translation>誰をいつ訓練するかを見誤る</translation>
    </message>
    <message>
        <source>Missing the cider that goes to the first to labour</source>
        <translation>最初の労働でもらえるサイダーを取り逃す</translation>
    </message>
    <message>
        <source>Moot Hall</source>
        <translation>集会堂</translation>
    </message>
    <message>
        <source>Moss Camp</source>
        <translation>苔の野営地</translation>
    </message>
    <message>
        <source>Nadia</source>
        <translation>ナディア</translation>
    </message>
    <message>
        <source>Net Loft</source>
        <translation>網小屋</translation>
    </message>
    <message>
        <source>New tile</source>
        <translation>新しいタイル</translation>
    </message>
    <message>
        <source>News for the Hermit</source>
        <translation>隠者への便り</translation>
    </message>
    <message>
        <source>Night falls. Rest as marked, or hand out drinks and beds yourself. Goods may go on the track.</source>
        <translation>夜になりました。印のとおりに休むか、飲み物とベッドを割り当ててください。商品もトラックに置けます。</translation>
    </message>
    <message>
        <source>No cave is left to find.</source>
        <translation>見つけられる洞窟はもうありません。</translation>
    </message>
    <message>
        <source>No rest or income follows this round. Put your goods on the track before the scoring.</source>
        <translation>このラウンドのあとは、休息も収入もありません。得点計算の前に商品をトラックに置きましょう。</translation>
    </message>
    <message>
        <source>No roll is needed.</source>
        <translation>ダイスは振りません。</translation>
    </message>
    <message>
        <source>No roll was needed</source>
        <translation>ダイスを振らずに進んだ</translation>
    </message>
    <message>
        <source>Nobody explores alone. Choose another villager to join the party.</source>
        <translation>1人では探索できません。同行する村人を選んでください。</translation>
    </message>
    <message>
        <source>Nobody explores alone. Click another villager to join the party.</source>
        <translation>1人では探索できません。同行する村人をクリックしてください。</translation>
    </message>
    <message>
        <source>Nobody is ready. Trade or place goods if you like, then pass.</source>
        <translation>働ける村人がいません。必要なら取引や商品の配置をして、パスしてください。</translation>
    </message>
    <message>
        <source>Not Lost</source>
        <translation>迷子じゃない</translation>
    </message>
    <message>
        <source>Nurse&apos;s Cottage</source>
        <translation>看護人の家</translation>
    </message>
    <message>
        <source>Obeys on a roll of 3 or more, and is otherwise exhausted for nothing.</source>
        <translation>ダイスが3以上なら働きます。2以下なら何もせず疲労します。</translation>
    </message>
    <message>
        <source>Obeys only on a roll of 3 or more</source>
        <translation>出目が3以上のときだけ従う</translation>
    </message>
    <message>
        <source>Observatory</source>
        <translation>天文台</translation>
    </message>
    <message>
        <source>Odds and dice</source>
        <translation>確率とダイス</translation>
    </message>
    <message>
        <source>Odo</source>
        <translation>オド</translation>
    </message>
    <message>
        <source>Offer to look after the presents</source>
        <translation>祝いの品の番を買って出る</translation>
    </message>
    <message>
        <source>Offered {item} for sale</source>
        <translation>{item}を売りに出した</translation>
    </message>
    <message>
        <source>Oil it from a safe distance</source>
        <translation>離れて油を差す</translation>
    </message>
    <message>
        <source>Old Orchard</source>
        <translation>古い果樹園</translation>
    </message>
    <message>
        <source>On the main board, put the round marker at the top, one cider on its space and every cube on the torch.</source>
        <translation>共通ボードのいちばん上の部屋にラウンドマーカーを、所定の場所にサイダー1つを、トーチに全員のキューブを置きます。</translation>
    </message>
    <message numerus="yes">
        <source>On {roll} or more: %n lantern(s)</source>
        <translation>
            <numerusform>出目{roll}以上：ランタン%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>One More Throw</source>
        <translation>もうひと勝負</translation>
    </message>
    <message numerus="yes">
        <source>One item may be on sale here. Others click it to bid %n coin(s) or more.</source>
        <translation>
            <numerusform>ここに1つだけ売りに出せます。ほかのプレイヤーはクリックして%nコイン以上を提示します。</numerusform>
        </translation>
    </message>
    <message>
        <source>One more villager means more actions, given a bed or cider.</source>
        <translation>ベッドかサイダーがあれば、村人が増えたぶん多く動けます。</translation>
    </message>
    <message>
        <source>Only a villager with a hammer can build.</source>
        <translation>建築できるのはハンマーを持つ村人だけです。</translation>
    </message>
    <message>
        <source>Only a villager with a quill can train.</source>
        <translation>訓練できるのは羽を持つ村人だけです。</translation>
    </message>
    <message>
        <source>Only for games with the printed book. A card that you have not entered names any paragraph, by lot.</source>
        <translation>製品のブックで遊ぶときだけ使います。未入力のカードでは、段落をくじで決めます。</translation>
    </message>
    <message>
        <source>Only goods go on the track.</source>
        <translation>トラックに置けるのは商品だけです。</translation>
    </message>
    <message>
        <source>Only ready villagers can work. The others rest at the end of the round.</source>
        <translation>働けるのは準備エリアの村人だけです。ほかの村人はラウンド終了時に休みます。</translation>
    </message>
    <message>
        <source>Open every lantern wide</source>
        <translation>ランタンを全開にする</translation>
    </message>
    <message>
        <source>Open the box</source>
        <translation>献金箱を開ける</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>終わらない命令</translation>
    </message>
    <message>
        <source>Osric</source>
        <translation>オズリック</translation>
    </message>
    <message>
        <source>Our own stories spoil nothing in the printed book. If you play with that book, bots still draw ours.</source>
        <translation>このアプリの物語は独自のもので、製品のブックのネタバレはありません。製品のブックで遊ぶときも、ボットはこのアプリの物語を引きます。</translation>
    </message>
    <message>
        <source>Our stories</source>
        <translation>このアプリの物語</translation>
    </message>
    <message>
        <source>Outpost</source>
        <translation>前哨基地</translation>
    </message>
    <message>
        <source>Outposts</source>
        <translation>前哨基地</translation>
    </message>
    <message numerus="yes">
        <source>Owning {item} adds %n lantern(s).</source>
        <translation>
            <numerusform>{item}を持っていれば、ランタン+%n。</numerusform>
        </translation>
    </message>
    <message>
        <source>Paid with {item}</source>
        <translation>{item}で支払った</translation>
    </message>
    <message>
        <source>Pale Grove</source>
        <translation>白い木立</translation>
    </message>
    <message>
        <source>Paragraph</source>
        <translation>段落</translation>
    </message>
    <message>
        <source>Paragraph for each roll</source>
        <translation>出目ごとの段落</translation>
    </message>
    <message>
        <source>Paragraph {number}</source>
        <translation>段落{number}</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>Pass for the rest of the round</source>
        <translation>パスして、このラウンドの行動を終える</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>パスした</translation>
    </message>
    <message>
        <source>Passing too soon</source>
        <translation>パスが早すぎる</translation>
    </message>
    <message>
        <source>Passing up a building that was worth more to you</source>
        <translation>もっと価値のある建物を見送る</translation>
    </message>
    <message>
        <source>Passing up income while it still had time to pay</source>
        <translation>まだ元が取れるうちに収入を増やさない</translation>
    </message>
    <message>
        <source>Passing with villagers still able to work</source>
        <translation>まだ働ける村人がいるのにパスする</translation>
    </message>
    <message numerus="yes">
        <source>Pay %n coin(s)</source>
        <translation>
            <numerusform>%nコインを支払う</numerusform>
        </translation>
    </message>
    <message>
        <source>Pay in drinks</source>
        <translation>飲み物で払える</translation>
    </message>
    <message>
        <source>Pay the bats to pick</source>
        <translation>コウモリに駄賃を払う</translation>
    </message>
    <message>
        <source>Pay up and ask for a receipt</source>
        <translation>払って領収書をもらう</translation>
    </message>
    <message>
        <source>Pay with {item}</source>
        <translation>{item}で支払う</translation>
    </message>
    <message>
        <source>Pear Garden</source>
        <translation>梨の庭</translation>
    </message>
    <message>
        <source>Petra</source>
        <translation>ペトラ</translation>
    </message>
    <message>
        <source>Pick a building by its income, points and rerolls. Beds, goods and other powers do not matter here.</source>
        <translation>建物は収入、得点、振り直しで選びます。ベッド、商品、ほかの能力は関係ありません。</translation>
    </message>
    <message>
        <source>Pick one unripe</source>
        <translation>青いうちに摘む</translation>
    </message>
    <message>
        <source>Pick the fish out of the air</source>
        <translation>宙の魚をもぎ取る</translation>
    </message>
    <message>
        <source>Pick the jury</source>
        <translation>陪審員を摘む</translation>
    </message>
    <message>
        <source>Pick up what falls off</source>
        <translation>落ちた物を拾う</translation>
    </message>
    <message>
        <source>Place all for the best score</source>
        <translation>最高点になるようすべて置く</translation>
    </message>
    <message>
        <source>Placing goods</source>
        <translation>商品の配置</translation>
    </message>
    <message>
        <source>Placing goods too early, in a slot that scores less</source>
        <translation>商品を早く置きすぎて、得点の低いスロットに入れる</translation>
    </message>
    <message>
        <source>Play one of our stories instead</source>
        <translation>代わりにこのアプリの物語で遊ぶ</translation>
    </message>
    <message>
        <source>Plead a vow to eat only vegetables</source>
        <translation>菜食の誓いがあると断る</translation>
    </message>
    <message>
        <source>Plum Garden</source>
        <translation>スモモの庭</translation>
    </message>
    <message>
        <source>Point him at a boulder</source>
        <translation>大岩のほうへ向ける</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>Points for the best reputations</source>
        <translation>評判の順位点</translation>
    </message>
    <message>
        <source>Points for the better reputation of two players</source>
        <translation>2人のときの評判1位の点数</translation>
    </message>
    <message>
        <source>Points on that space</source>
        <translation>そのマスの得点</translation>
    </message>
    <message>
        <source>Points so far</source>
        <translation>現在の得点</translation>
    </message>
    <message>
        <source>Potions left</source>
        <translation>残ったポーション</translation>
    </message>
    <message>
        <source>Potions when built</source>
        <translation>建築時のポーション</translation>
    </message>
    <message>
        <source>Pottery</source>
        <translation>焼き物工房</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>能力</translation>
    </message>
    <message>
        <source>Print Shop</source>
        <translation>印刷所</translation>
    </message>
    <message>
        <source>Prop its jaws and rummage</source>
        <translation>口につっかい棒をして探る</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>引っぱる</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>押しこむ</translation>
    </message>
    <message>
        <source>Put all three villagers in the ready area.</source>
        <translation>3人の村人を全員、準備エリアに置きます。</translation>
    </message>
    <message numerus="yes">
        <source>Put on the track next, each {good} scores you %n point(s).</source>
        <translation>
            <numerusform>次にトラックに置けば、{good}は1個%n点になります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Put on the track: {items}</source>
        <translation>トラックに置く：{items}</translation>
    </message>
    <message>
        <source>Put only the villager with a hammer in the ready area. The other two start exhausted.</source>
        <translation>ハンマーを持つ村人だけを準備エリアに置き、ほかの2人は疲労エリアに置きます。</translation>
    </message>
    <message>
        <source>Put the cave card under its deck.</source>
        <translation>洞窟カードは山札のいちばん下に戻します。</translation>
    </message>
    <message>
        <source>Put your last goods on the track before the scoring.</source>
        <translation>得点計算の前に、残った商品をトラックに置いてください。</translation>
    </message>
    <message numerus="yes">
        <source>Put {good} on the track for %n point(s)</source>
        <translation>
            <numerusform>{good}をトラックに置く（%n点）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Put {good} ×{count} on the track for %n point(s)</source>
        <translation>
            <numerusform>{good}×{count}をトラックに置く（%n点）</numerusform>
        </translation>
    </message>
    <message>
        <source>Put {item} up for sale</source>
        <translation>{item}を売りに出す</translation>
    </message>
    <message>
        <source>Putting off training another villager</source>
        <translation>新しい村人の訓練を後回しにする</translation>
    </message>
    <message>
        <source>Quarry</source>
        <translation>石切り場</translation>
    </message>
    <message>
        <source>Quill</source>
        <translation>羽</translation>
    </message>
    <message>
        <source>Quills in the party</source>
        <translation>探索隊の羽の数</translation>
    </message>
    <message>
        <source>Race them to their prize</source>
        <translation>先回りして獲物をさらう</translation>
    </message>
    <message>
        <source>Raid its larder while it lies there</source>
        <translation>そのすきに食料をあさる</translation>
    </message>
    <message>
        <source>Reach in</source>
        <translation>口に手を入れる</translation>
    </message>
    <message>
        <source>Reach in and grab it</source>
        <translation>手を突っこんで奪う</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>達成</translation>
    </message>
    <message>
        <source>Read how it ends.</source>
        <translation>結末を読んでください。</translation>
    </message>
    <message>
        <source>Read paragraph {number}, choose, and enter that choice&apos;s thresholds.</source>
        <translation>段落{number}を読み、選んだ選択肢の探索値を入力してください。</translation>
    </message>
    <message>
        <source>Read the page, and choose what your party does.</source>
        <translation>物語を読んで、探索隊の行動を選んでください。</translation>
    </message>
    <message>
        <source>Read the page, and click what your party does.</source>
        <translation>物語を読んで、探索隊の行動をクリックしてください。</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>準備エリア</translation>
    </message>
    <message>
        <source>Ready to go down?</source>
        <translation>探索に出かけましょう</translation>
    </message>
    <message>
        <source>Reason with the snail</source>
        <translation>カタツムリを説得する</translation>
    </message>
    <message>
        <source>Recommend another village</source>
        <translation>よその村を勧める</translation>
    </message>
    <message>
        <source>Recovers alone, with no bed or drink</source>
        <translation>ベッドも飲み物も使わず自分で回復する</translation>
    </message>
    <message>
        <source>Recovers one step each round by himself, and takes no bed, cider or potion.</source>
        <translation>毎ラウンド自力で1段階回復します。ベッド、サイダー、ポーションは使えません。</translation>
    </message>
    <message>
        <source>Reed Mill</source>
        <translation>葦の水車小屋</translation>
    </message>
    <message>
        <source>Rep. +{more}</source>
        <translation>評判+{more}</translation>
    </message>
    <message numerus="yes">
        <source>Replace the houses on offer for %n coin(s)</source>
        <translation>
            <numerusform>%nコインでハウスの列を入れ替える</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replace the outposts on offer for %n coin(s)</source>
        <translation>
            <numerusform>%nコインで前哨基地の列を入れ替える</numerusform>
        </translation>
    </message>
    <message>
        <source>Replaced the houses on offer</source>
        <translation>ハウスの列を入れ替えた</translation>
    </message>
    <message>
        <source>Replaced the outposts on offer</source>
        <translation>前哨基地の列を入れ替えた</translation>
    </message>
    <message>
        <source>Reputation</source>
        <translation>評判</translation>
    </message>
    <message>
        <source>Reputation fell by {steps}</source>
        <translation>評判が{steps}下がった</translation>
    </message>
    <message>
        <source>Reputation rose by {steps}</source>
        <translation>評判が{steps}上がった</translation>
    </message>
    <message>
        <source>Reputation track: points</source>
        <translation>評判トラック：得点</translation>
    </message>
    <message>
        <source>Reputation when built</source>
        <translation>建築時の評判</translation>
    </message>
    <message>
        <source>Reputation {change}</source>
        <translation>評判{change}</translation>
    </message>
    <message>
        <source>Reputation: rank</source>
        <translation>評判の順位</translation>
    </message>
    <message>
        <source>Reputation: space</source>
        <translation>評判のマス</translation>
    </message>
    <message>
        <source>Reroll {name}&apos;s die</source>
        <translation>{name}のダイスの振り直し</translation>
    </message>
    <message>
        <source>Rerolls</source>
        <translation>振り直しの回数</translation>
    </message>
    <message>
        <source>Rerolls left: {count}</source>
        <translation>残りの振り直し：{count}回</translation>
    </message>
    <message>
        <source>Rescue the soup</source>
        <translation>スープの味を直してやる</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>休む</translation>
    </message>
    <message>
        <source>Rest with drinks</source>
        <translation>飲み物も使って休む</translation>
    </message>
    <message>
        <source>Restocked each round</source>
        <translation>毎ラウンド補充する</translation>
    </message>
    <message numerus="yes">
        <source>Rests %n villager(s) each round.</source>
        <translation>
            <numerusform>毎ラウンド、村人を%n人休ませます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Rob her properly</source>
        <translation>作法どおりに盗みに入る</translation>
    </message>
    <message>
        <source>Roll it to market</source>
        <translation>市場まで転がす</translation>
    </message>
    <message>
        <source>Roll the dice</source>
        <translation>ダイスを振る</translation>
    </message>
    <message>
        <source>Roll, reroll and exert. How many lanterns in the end?</source>
        <translation>ダイスを振ります。振り直しや無理をした分も含めて、ランタンは合計いくつですか？</translation>
    </message>
    <message>
        <source>Rook</source>
        <translation>ルーク</translation>
    </message>
    <message>
        <source>Ropewalk</source>
        <translation>綱打ち場</translation>
    </message>
    <message>
        <source>Rose Cottage</source>
        <translation>バラの家</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>ラウンド</translation>
    </message>
    <message>
        <source>Round end</source>
        <translation>ラウンド終了</translation>
    </message>
    <message>
        <source>Round them up</source>
        <translation>星たちを連れ戻す</translation>
    </message>
    <message>
        <source>Round {number} of {rounds}</source>
        <translation>ラウンド {number}/{rounds}</translation>
    </message>
    <message>
        <source>Round {number} · {seat}</source>
        <translation>ラウンド{number}・{seat}</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>ラウンド数</translation>
    </message>
    <message>
        <source>Run for the spoons</source>
        <translation>匙のありかへ走る</translation>
    </message>
    <message>
        <source>Run it back to the others in the dark</source>
        <translation>明かりを消して群れまで送る</translation>
    </message>
    <message>
        <source>Run your lanterns up the stairs</source>
        <translation>ランタンを持って駆け上がる</translation>
    </message>
    <message>
        <source>Runa</source>
        <translation>ルーナ</translation>
    </message>
    <message>
        <source>Salt the favourite&apos;s lane</source>
        <translation>本命の走路に塩をまく</translation>
    </message>
    <message>
        <source>Salvage their farms</source>
        <translation>畑の作物を回収する</translation>
    </message>
    <message>
        <source>Save the goat</source>
        <translation>ヤギを助ける</translation>
    </message>
    <message>
        <source>Save the rope</source>
        <translation>綱のほうを取る</translation>
    </message>
    <message>
        <source>Saw off a link</source>
        <translation>鎖の輪を一つ切り取る</translation>
    </message>
    <message>
        <source>Sawmill</source>
        <translation>製材所</translation>
    </message>
    <message>
        <source>Say that it will change soon</source>
        <translation>もうじき変わると答える</translation>
    </message>
    <message>
        <source>Say that you are the inspector</source>
        <translation>検査官だと名乗る</translation>
    </message>
    <message>
        <source>School</source>
        <translation>学校</translation>
    </message>
    <message numerus="yes">
        <source>Scores %n extra point(s).</source>
        <translation>
            <numerusform>追加で%n点になります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scores %n point(s) for each of these that you own: {things}.</source>
        <translation>
            <numerusform>次のものを1つ持つごとに%n点になります：{things}。</numerusform>
        </translation>
    </message>
    <message>
        <source>Scores only on the track, by its slot from the left: {points}.</source>
        <translation>トラックに置くと得点になります。1個の点は左のスロットから順に{points}です。</translation>
    </message>
    <message>
        <source>Scout</source>
        <translation>道具なし</translation>
    </message>
    <message>
        <source>Scrape off the gilding</source>
        <translation>金箔をはがす</translation>
    </message>
    <message>
        <source>Search her old webs</source>
        <translation>古い巣をあさる</translation>
    </message>
    <message>
        <source>Search the trench</source>
        <translation>溝の底を探す</translation>
    </message>
    <message>
        <source>See to her back</source>
        <translation>腰を診てやる</translation>
    </message>
    <message>
        <source>Sell chalk to both sides</source>
        <translation>両軍にチョークを売る</translation>
    </message>
    <message>
        <source>Sell cushions to the crowd</source>
        <translation>観客に座布団を売る</translation>
    </message>
    <message>
        <source>Sell him the mule&apos;s</source>
        <translation>ラバの影を売りつける</translation>
    </message>
    <message>
        <source>Sell off the spare stone</source>
        <translation>余った石を売りさばく</translation>
    </message>
    <message>
        <source>Sell your silence</source>
        <translation>口止め料を求める</translation>
    </message>
    <message numerus="yes">
        <source>Send two or more villagers to meet an encounter. %n cave(s) left to find.</source>
        <translation>
            <numerusform>村人を2人以上送ると、エンカウンターが起こります。洞窟は残り%n枚です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Send your party onto a cave card as usual, then draw one of our stories instead of a paragraph.</source>
        <translation>いつもどおり村人を洞窟カードに送り、段落を読む代わりに、このアプリの物語を引きます。</translation>
    </message>
    <message>
        <source>Send {name} to explore</source>
        <translation>{name}を探索に送る</translation>
    </message>
    <message>
        <source>Sending out explorers</source>
        <translation>探索への派遣</translation>
    </message>
    <message>
        <source>Set-up and scoring</source>
        <translation>準備と得点</translation>
    </message>
    <message>
        <source>Settle for the reward at {needs}</source>
        <translation>探索値{needs}の報酬で終える</translation>
    </message>
    <message>
        <source>Show him round some properties</source>
        <translation>物件を案内する</translation>
    </message>
    <message>
        <source>Show them how to fish</source>
        <translation>魚の捕り方を教える</translation>
    </message>
    <message>
        <source>Shuffle the cave cards into a face-up deck, and keep the tokens and dice at hand.</source>
        <translation>洞窟カードを混ぜて表向きの山札にし、トークンとダイスを手の届く所に置きます。</translation>
    </message>
    <message>
        <source>Some stories name goods or villagers that the pack has not got. Those parts are left out.</source>
        <translation>パックにない商品や村人が出てくる物語があります。その部分は省かれます。</translation>
    </message>
    <message>
        <source>Spaces worse than the torch</source>
        <translation>たいまつより悪いマスの数</translation>
    </message>
    <message>
        <source>Special rule</source>
        <translation>特別ルール</translation>
    </message>
    <message>
        <source>Start the book afresh</source>
        <translation>すべての物語を未読に戻す</translation>
    </message>
    <message>
        <source>Starting coins</source>
        <translation>開始時のコイン</translation>
    </message>
    <message>
        <source>Stories not yet told: {left} of {count}. Earlier evenings count too.</source>
        <translation>未読の物語は{count}話中{left}話です。前回までに読んだ分も覚えています。</translation>
    </message>
    <message>
        <source>Success: the reward at {needs}</source>
        <translation>成功：探索値{needs}の報酬</translation>
    </message>
    <message>
        <source>Take something back</source>
        <translation>記録を取り消す</translation>
    </message>
    <message>
        <source>Tap what this village gains</source>
        <translation>この村が得たものをタップしてください。</translation>
    </message>
    <message>
        <source>That is all</source>
        <translation>これで全部</translation>
    </message>
    <message>
        <source>The cave for a success comes by itself. Click an item twice to gain two.</source>
        <translation>成功で得る洞窟は自動で加わります。同じ品を2個得るときは、2回クリックします。</translation>
    </message>
    <message>
        <source>The cheapest recruit</source>
        <translation>最も安い訓練候補</translation>
    </message>
    <message>
        <source>The digit {digit}</source>
        <translation>数字の{digit}</translation>
    </message>
    <message>
        <source>The last round is over</source>
        <translation>最終ラウンドまで終了</translation>
    </message>
    <message>
        <source>The second line needs a higher roll and more lanterns than the first.</source>
        <translation>2行目は、出目もランタンも1行目より大きくしてください。</translation>
    </message>
    <message>
        <source>Three players</source>
        <translation>3人</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>Trained villagers arrive ready</source>
        <translation>訓練した村人がすぐに働ける</translation>
    </message>
    <message>
        <source>Trained {recruit}</source>
        <translation>{recruit}を訓練した</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>2人</translation>
    </message>
    <message>
        <source>Type the points on every space of the reputation track, from the worst to the best. A blank is 0.</source>
        <translation>評判トラックの全マスの点を、評判の低いほうから順に入力してください。空欄は0です。</translation>
    </message>
    <message>
        <source>Villages</source>
        <translation>村</translation>
    </message>
    <message>
        <source>What to build</source>
        <translation>建築するもの</translation>
    </message>
    <message>
        <source>When to pass</source>
        <translation>パスの時機</translation>
    </message>
    <message>
        <source>Who is exploring?</source>
        <translation>探索するのは誰ですか？</translation>
    </message>
    <message>
        <source>Whom to train</source>
        <translation>訓練する村人</translation>
    </message>
    <message>
        <source>With the special villagers, there may be at most {most}.</source>
        <translation>スペシャル村人と合わせて{most}人までです。</translation>
    </message>
    <message>
        <source>cave card, with or without an outpost</source>
        <translation>洞窟カード（前哨基地の有無を問わない）</translation>
    </message>
    <message>
        <source>house, key house or star house</source>
        <translation>ハウス・キーハウス・スターハウス</translation>
    </message>
    <message>
        <source>{each}. Lanterns: {total}.</source>
        <translation>{each}。ランタンは合計{total}個。</translation>
    </message>
    <message>
        <source>{kind} ({faces})</source>
        <translation>{kind}（{faces}）</translation>
    </message>
    <message>
        <source>{seat}&apos;s income</source>
        <translation>{seat}の収入</translation>
    </message>
    <message>
        <source>{seat}&apos;s party: tap to change who goes</source>
        <translation>{seat}の探索隊（タップで入れ替え）</translation>
    </message>
    <message>
        <source>{seat}: income {coins}</source>
        <translation>{seat}：収入{coins}</translation>
    </message>
    <message>
        <source>{seat}: {title}</source>
        <translation>{seat}：{title}</translation>
    </message>
    <message>
        <source>{things}&#xa0;{count}×{each}</source>
        <translation>{things}{count}×{each}</translation>
    </message>
    <message>
        <source>Exactly {odds}, with rerolls used best.</source>
        <translation>振り直しを最善に使うと、正確には{odds}です。</translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s)! Do come again, {seat}.</source>
        <translation>
            <numerusform>%nコインとは！{seat}さん、またどうぞ。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s)! You drive a hard bargain, {seat}.</source>
        <translation>
            <numerusform>%nコインも！{seat}さんは商売上手ですね。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n house(s)</source>
        <translation>
            <numerusform>ハウス%n軒</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n outpost(s)</source>
        <translation>
            <numerusform>前哨基地%n軒</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pt(s)/{things}</source>
        <translation>
            <numerusform>{things}×%n点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) to go</source>
        <translation>
            <numerusform>残り%nラウンド</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A bonus of %n lantern(s)</source>
        <translation>
            <numerusform>ボーナスはランタン%n個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A fee of %n coin(s)</source>
        <translation>
            <numerusform>費用はコイン%n枚</numerusform>
        </translation>
    </message>
    <message>
        <source>A point each: {sum}</source>
        <translation>各1点：{sum}</translation>
    </message>
    <message>
        <source>A threshold of {needs}</source>
        <translation>探索値{needs}</translation>
    </message>
    <message>
        <source>An extra cave</source>
        <translation>追加の洞窟</translation>
    </message>
    <message numerus="yes">
        <source>An offer of %n coin(s) is more than you need make.</source>
        <translation>
            <numerusform>%nコインも提示する必要はありません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Bonus lanterns</source>
        <translation>追加ランタン</translation>
    </message>
    <message>
        <source>Cider and potions count as coins when you pay.</source>
        <translation>支払いのとき、サイダーとポーションをコインとして使えます。</translation>
    </message>
    <message>
        <source>Click to lay them out, and point at one to read it.</source>
        <translation>クリックで並べ、ポインターを合わせると読めます。</translation>
    </message>
    <message numerus="yes">
        <source>Click to replace this row for %n coin(s).</source>
        <translation>
            <numerusform>クリックすると、%nコインでこの列を入れ替えます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Dawn of round {number}</source>
        <translation>ラウンド{number}の夜明け</translation>
    </message>
    <message>
        <source>Dawn of the last round</source>
        <translation>最終ラウンドの夜明け</translation>
    </message>
    <message>
        <source>Draw another paragraph</source>
        <translation>段落を引き直す</translation>
    </message>
    <message numerus="yes">
        <source>Each cave that you add will then score %n point(s).</source>
        <translation>
            <numerusform>この先、洞窟が1枚増えるごとに%n点になります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Each hammer adds a lantern. This party gets +{bonus}.</source>
        <translation>ハンマー1つにつきランタン+1（今回は+{bonus}）。</translation>
    </message>
    <message numerus="yes">
        <source>Each house that you add will then score %n more point(s).</source>
        <translation>
            <numerusform>この先、ハウスを1軒建てるごとに%n点が加わります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each outpost that you add will then score %n more point(s).</source>
        <translation>
            <numerusform>この先、前哨基地を1つ建てるごとに%n点が加わります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Each quill adds a lantern. This party gets +{bonus}.</source>
        <translation>羽1つにつきランタン+1（今回は+{bonus}）。</translation>
    </message>
    <message numerus="yes">
        <source>Each villager that you add will then score %n point(s).</source>
        <translation>
            <numerusform>この先、村人が1人増えるごとに%n点になります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each {item} that you add will then score %n more point(s).</source>
        <translation>
            <numerusform>この先、{item}が1個増えるごとに%n点が加わります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Ended on the starting space, worth {points}.</source>
        <translation>開始時と同じ{points}点のマスで終えました。</translation>
    </message>
    <message>
        <source>Enter the number of the paragraph to turn to.</source>
        <translation>開く段落の番号を入力してください。</translation>
    </message>
    <message>
        <source>Enter the penalty, if the book gives one.</source>
        <translation>ブックにペナルティがあれば入力してください。</translation>
    </message>
    <message>
        <source>Enter the reward that the book gives.</source>
        <translation>ブックに書かれている報酬を入力してください。</translation>
    </message>
    <message>
        <source>Fee</source>
        <translation>費用</translation>
    </message>
    <message>
        <source>From the left.</source>
        <translation>左から順に入力します。</translation>
    </message>
    <message>
        <source>Goes first</source>
        <translation>スタートプレイヤー</translation>
    </message>
    <message>
        <source>Goods × their slot: {sum}</source>
        <translation>商品の数×スロットの点：{sum}</translation>
    </message>
    <message>
        <source>Hold out a blanket and shout “Encore”</source>
        <translation>毛布を広げてアンコールを叫ぶ</translation>
    </message>
    <message>
        <source>I had my eye on that {item}.</source>
        <translation>その{item}、狙っていたのに。</translation>
    </message>
    <message numerus="yes">
        <source>If {seat} agrees, it saves you %n coin(s).</source>
        <translation>
            <numerusform>{seat}が応じれば、%nコイン安く買えます。</numerusform>
        </translation>
    </message>
    <message>
        <source>It aims at a richer reward, at {needs}, which you are sure to reach.</source>
        <translation>より豊かな、探索値{needs}の報酬に確実に届きます。</translation>
    </message>
    <message>
        <source>It aims at a richer reward, at {needs}: {odds} if all exert.</source>
        <translation>より豊かな、探索値{needs}の報酬を狙えます。全員が無理をすれば、確率は{odds}です。</translation>
    </message>
    <message>
        <source>It aims at a richer reward, at {needs}: {odds}, or {better} if all exert.</source>
        <translation>より豊かな、探索値{needs}の報酬を狙えます。確率は{odds}、全員が無理をすれば{better}です。</translation>
    </message>
    <message>
        <source>It ends your game with the points that you have.</source>
        <translation>いまの得点のまま、ゲームを終えます。</translation>
    </message>
    <message numerus="yes">
        <source>It gives you {good} for your track: up to %n harvest(s).</source>
        <translation>
            <numerusform>トラックに置く{good}を、最大%n回収穫できます。</numerusform>
        </translation>
    </message>
    <message>
        <source>It holds {good} back for a slot that scores more.</source>
        <translation>{good}を、もっと得点の高いスロットのために残せます。</translation>
    </message>
    <message>
        <source>It keeps enough coins to build {card} by next round.</source>
        <translation>次のラウンドまでに{card}を建築できるだけのコインが残ります。</translation>
    </message>
    <message>
        <source>It keeps your {item} for later.</source>
        <translation>{item}をあとのために残せます。</translation>
    </message>
    <message>
        <source>It keeps {item} off the stall, for your own use.</source>
        <translation>{item}を売りに出さず、自分で使えます。</translation>
    </message>
    <message>
        <source>It keeps {name} ready for other work.</source>
        <translation>{name}をほかの仕事のために残せます。</translation>
    </message>
    <message>
        <source>It keeps {name} ready to build.</source>
        <translation>{name}を建築のために残せます。</translation>
    </message>
    <message>
        <source>It keeps {name} ready to train.</source>
        <translation>{name}を訓練のために残せます。</translation>
    </message>
    <message>
        <source>It leaves {name} fit to go on with the story.</source>
        <translation>{name}が無傷のまま、物語の続きへ進めます。</translation>
    </message>
    <message numerus="yes">
        <source>It may win goods or reputation: {odds} to roll %n lantern(s).</source>
        <translation>
            <numerusform>商品や評判を狙えます。ランタン%n個以上の確率は{odds}です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It puts {good} in a slot worth %n point(s) each.</source>
        <translation>
            <numerusform>{good}を、1個%n点のスロットに置けます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It raises your reputation by %n step(s).</source>
        <translation>
            <numerusform>評判が%n上がります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It saves %n villager(s) from injury.</source>
        <translation>
            <numerusform>村人%n人が負傷せずに済みます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It saves you %n coin(s).</source>
        <translation>
            <numerusform>%nコイン節約できます。</numerusform>
        </translation>
    </message>
    <message>
        <source>It spares your reputation, which falls whenever {name} works.</source>
        <translation>{name}が働くたびに下がる評判を、下げずに済みます。</translation>
    </message>
    <message>
        <source>It spares {name} for the next exploration.</source>
        <translation>{name}を次の探索のために温存できます。</translation>
    </message>
    <message>
        <source>It spares {name}, in case the story goes on.</source>
        <translation>物語が続く場合に備えて、{name}を温存できます。</translation>
    </message>
    <message>
        <source>It spares {name}, who can build.</source>
        <translation>建築のできる{name}を温存できます。</translation>
    </message>
    <message>
        <source>It spares {name}, who can train.</source>
        <translation>訓練のできる{name}を温存できます。</translation>
    </message>
    <message numerus="yes">
        <source>It takes {card} before {seat} can build it for %n point(s).</source>
        <translation>
            <numerusform>{seat}が建築すれば%n点になる{card}を、先に取れます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It would sell {item} for %n coin(s).</source>
        <translation>
            <numerusform>応じてもらえれば、{item}が%nコインで売れます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Just in time. My purse was empty.</source>
        <translation>助かりました。財布が空だったんです。</translation>
    </message>
    <message numerus="yes">
        <source>Laboured for %n coin(s)</source>
        <translation>
            <numerusform>労働して%nコインを得た</numerusform>
        </translation>
    </message>
    <message>
        <source>More {item} for your track? I should have asked for more.</source>
        <translation>{item}を集めていたんですか。もっと高く売ればよかった。</translation>
    </message>
    <message>
        <source>My track has no {item} yet. That was money well spent.</source>
        <translation>{item}はまだトラックにないんです。いい買い物でした。</translation>
    </message>
    <message>
        <source>New houses may suit you better, and it does not use your action.</source>
        <translation>アクションを使わずに、もっと合うハウスを探せます。</translation>
    </message>
    <message>
        <source>New outposts may suit you better, and it does not use your action.</source>
        <translation>アクションを使わずに、もっと合う前哨基地を探せます。</translation>
    </message>
    <message>
        <source>No building earned a bonus.</source>
        <translation>ボーナスを得た建物はありません。</translation>
    </message>
    <message>
        <source>No goods reached the track.</source>
        <translation>トラックに置いた商品はありません。</translation>
    </message>
    <message numerus="yes">
        <source>Offer %n coin(s)</source>
        <translation>
            <numerusform>%nコインを提示する</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Offer %n coin(s) for {seat}&apos;s {item}</source>
        <translation>
            <numerusform>{seat}の{item}に%nコインを提示する</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Offered %n coin(s) for {seat}&apos;s {item}</source>
        <translation>
            <numerusform>{seat}の{item}に%nコインを提示した</numerusform>
        </translation>
    </message>
    <message>
        <source>Owning {item} adds 2 lanterns. This party gets +{bonus}.</source>
        <translation>{item}があればランタン+2（今回は+{bonus}）。</translation>
    </message>
    <message numerus="yes">
        <source>Passing would leave %n ready villager(s) with nothing done.</source>
        <translation>
            <numerusform>パスすると、働ける村人%n人が何もしないままになります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Pay with {item} ×{count}</source>
        <translation>{item}×{count}で支払う</translation>
    </message>
    <message>
        <source>Pick one explorer who did not exert to be injured.</source>
        <translation>無理をしていない村人から、負傷する1人を選びます。</translation>
    </message>
    <message>
        <source>Place {place} in reputation pays {points}.</source>
        <translation>評判{place}位は{points}点です。</translation>
    </message>
    <message numerus="yes">
        <source>Refuse %n coin(s)</source>
        <translation>
            <numerusform>%nコインを断る</numerusform>
        </translation>
    </message>
    <message>
        <source>Reputation (torch = 0)</source>
        <translation>評判（トーチ=0）</translation>
    </message>
    <message>
        <source>Risking failure or injury in the caves for too little</source>
        <translation>洞窟で見返りに合わない失敗や負傷の危険を冒す</translation>
    </message>
    <message numerus="yes">
        <source>Round {number}: built {card}, worth %n point(s) in the end.</source>
        <translation>
            <numerusform>ラウンド{number}：{card}を建築し、最終的に%n点になりました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Round {number}: came through “{title}” with %n lantern(s).</source>
        <translation>
            <numerusform>ラウンド{number}：「{title}」をランタン%n個で切り抜けました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Round {number}: put {good} ×{count} on the track for %n point(s).</source>
        <translation>
            <numerusform>ラウンド{number}：{good}×{count}をトラックに置き、%n点を得ました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Settling for less in the caves when more was within reach</source>
        <translation>洞窟でもっと上を狙えるのに妥協する</translation>
    </message>
    <message>
        <source>Shuffle the houses and the outposts separately, and turn up four of each.</source>
        <translation>ハウスと前哨基地を別々に混ぜ、4枚ずつ表向きに並べます。</translation>
    </message>
    <message>
        <source>Shuffle the other villagers face down, and deal five onto the main board.</source>
        <translation>残りの村人を裏向きに混ぜ、共通ボードに5人並べます。</translation>
    </message>
    <message>
        <source>Sick Bay</source>
        <translation>養生所</translation>
    </message>
    <message>
        <source>Silk Gallery</source>
        <translation>蜘蛛糸の回廊</translation>
    </message>
    <message>
        <source>Sing the missing note</source>
        <translation>足りない音を歌う</translation>
    </message>
    <message>
        <source>Sit and look</source>
        <translation>座って眺める</translation>
    </message>
    <message>
        <source>Sit down at the loom</source>
        <translation>機織りを手伝う</translation>
    </message>
    <message>
        <source>Size of the village</source>
        <translation>村人の数</translation>
    </message>
    <message>
        <source>Slip into the empty pantry</source>
        <translation>無人の食料庫に忍びこむ</translation>
    </message>
    <message>
        <source>Slot {number}</source>
        <translation>スロット{number}</translation>
    </message>
    <message>
        <source>Smokery</source>
        <translation>燻製小屋</translation>
    </message>
    <message>
        <source>Snatch a ream and run</source>
        <translation>一束つかんで走る</translation>
    </message>
    <message>
        <source>Someone Has Been Here</source>
        <translation>先客</translation>
    </message>
    <message>
        <source>Someone gets hurt. Choose the explorer who takes the injury.</source>
        <translation>探索隊の1人が負傷します。負傷する村人を選んでください。</translation>
    </message>
    <message>
        <source>Someone gets hurt. Click the explorer who takes the injury.</source>
        <translation>探索隊の1人が負傷します。負傷する村人をクリックしてください。</translation>
    </message>
    <message>
        <source>Someone new…</source>
        <translation>新しい村人…</translation>
    </message>
    <message>
        <source>Something on the Line</source>
        <translation>大物</translation>
    </message>
    <message>
        <source>Soup Kitchen</source>
        <translation>スープ屋</translation>
    </message>
    <message>
        <source>Spare cider and potions will count as coins.</source>
        <translation>余ったサイダーとポーションを、コインとして使えるようになります。</translation>
    </message>
    <message>
        <source>Speak for peace</source>
        <translation>和平を説く</translation>
    </message>
    <message>
        <source>Speak for the slug</source>
        <translation>ナメクジを弁護する</translation>
    </message>
    <message>
        <source>Special villagers&apos; dice</source>
        <translation>スペシャル村人のダイス目</translation>
    </message>
    <message>
        <source>Spending coins that were worth saving</source>
        <translation>貯めておくべきコインを使ってしまう</translation>
    </message>
    <message>
        <source>Spore Field</source>
        <translation>胞子の畑</translation>
    </message>
    <message>
        <source>Spread your coat and follow</source>
        <translation>上着を広げて追いかける</translation>
    </message>
    <message>
        <source>Stage a sunrise</source>
        <translation>日の出をでっち上げる</translation>
    </message>
    <message numerus="yes">
        <source>Stand firm at %n coin(s)</source>
        <translation>
            <numerusform>%nコインから譲らない</numerusform>
        </translation>
    </message>
    <message>
        <source>Stand in for the brother</source>
        <translation>弟の代役を務める</translation>
    </message>
    <message>
        <source>Stand on each other&apos;s shoulders</source>
        <translation>肩車で手を伸ばす</translation>
    </message>
    <message>
        <source>Stand quite still</source>
        <translation>じっと動かない</translation>
    </message>
    <message>
        <source>Stand the glass upright</source>
        <translation>砂時計を立てる</translation>
    </message>
    <message>
        <source>Star house</source>
        <translation>スターハウス</translation>
    </message>
    <message>
        <source>Star house, by its cost</source>
        <translation>スターハウス（コストで選択）</translation>
    </message>
    <message>
        <source>Star houses</source>
        <translation>スターハウス</translation>
    </message>
    <message>
        <source>Stare hard and prise out their eyes</source>
        <translation>にらんだまま目の宝石を外す</translation>
    </message>
    <message>
        <source>Start round {number}: {seat} first</source>
        <translation>{seat}からラウンド{number}を始める</translation>
    </message>
    <message>
        <source>Starting hammer</source>
        <translation>初期・ハンマー</translation>
    </message>
    <message>
        <source>Starting house</source>
        <translation>スタートハウス</translation>
    </message>
    <message>
        <source>Starting quill</source>
        <translation>初期・羽</translation>
    </message>
    <message>
        <source>Starting scout</source>
        <translation>初期・道具なし</translation>
    </message>
    <message>
        <source>Starting villagers</source>
        <translation>スタート村人</translation>
    </message>
    <message>
        <source>Stay and hear her side of it</source>
        <translation>座って言い分を聞く</translation>
    </message>
    <message>
        <source>Staying above ground when the caves were worth exploring</source>
        <translation>洞窟を探索すべきときに地上にとどまる</translation>
    </message>
    <message>
        <source>Step Nought</source>
        <translation>ゼロ段目</translation>
    </message>
    <message>
        <source>Still Spring</source>
        <translation>静かな泉</translation>
    </message>
    <message>
        <source>Stories</source>
        <translation>物語</translation>
    </message>
    <message numerus="yes">
        <source>Succeeded with %n lantern(s)</source>
        <translation>
            <numerusform>ランタン%n個で成功した</numerusform>
        </translation>
    </message>
    <message>
        <source>Success</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>Suki</source>
        <translation>スーキー</translation>
    </message>
    <message>
        <source>Supper with the Moles</source>
        <translation>モグラ家の晩餐</translation>
    </message>
    <message>
        <source>Swap it for a pebble</source>
        <translation>小石とすり替える</translation>
    </message>
    <message>
        <source>Sweep the floor for small change</source>
        <translation>床を掃いて小銭を探す</translation>
    </message>
    <message>
        <source>Sweep up the sparks</source>
        <translation>火の粉を掃き集める</translation>
    </message>
    <message>
        <source>Swim after the pole</source>
        <translation>泳いで竿を取りに行く</translation>
    </message>
    <message>
        <source>Swing anyway</source>
        <translation>かまわず振り下ろす</translation>
    </message>
    <message numerus="yes">
        <source>Take %n extra cave card(s).</source>
        <translation>
            <numerusform>洞窟カードを追加で%n枚獲得します。</numerusform>
        </translation>
    </message>
    <message>
        <source>Take one of these: {items}</source>
        <translation>どれか1つを獲得：{items}</translation>
    </message>
    <message>
        <source>Take the bowl</source>
        <translation>鉢を持ち帰る</translation>
    </message>
    <message>
        <source>Take the empty saddle</source>
        <translation>空いた鞍にまたがる</translation>
    </message>
    <message>
        <source>Take the frame</source>
        <translation>窓枠を外す</translation>
    </message>
    <message>
        <source>Take the loot and the cook</source>
        <translation>盗品を奪い、料理番も連れ出す</translation>
    </message>
    <message>
        <source>Take the paddle</source>
        <translation>代わりにパンを焼く</translation>
    </message>
    <message>
        <source>Take the rope</source>
        <translation>いっしょに網を引く</translation>
    </message>
    <message>
        <source>Take {item}</source>
        <translation>{item}を受け取る</translation>
    </message>
    <message>
        <source>Take {item} off sale</source>
        <translation>{item}の販売をやめる</translation>
    </message>
    <message>
        <source>Talk the knight out of his armour</source>
        <translation>騎士に鎧を脱がせる</translation>
    </message>
    <message>
        <source>Tam</source>
        <translation>タム</translation>
    </message>
    <message>
        <source>Taste it and give a verdict</source>
        <translation>味見して講評する</translation>
    </message>
    <message>
        <source>Tavern</source>
        <translation>酒場</translation>
    </message>
    <message>
        <source>Teach him a riddle</source>
        <translation>なぞなぞを教える</translation>
    </message>
    <message>
        <source>Tell her the year</source>
        <translation>今が何年か教える</translation>
    </message>
    <message>
        <source>Tell him everything</source>
        <translation>洗いざらい話す</translation>
    </message>
    <message>
        <source>Thank you, {seat}. I am collecting {item}.</source>
        <translation>{seat}さん、ありがとう。{item}を集めているんです。</translation>
    </message>
    <message numerus="yes">
        <source>That costs %n coin(s), and you have {funds}.</source>
        <translation>
            <numerusform>%nコイン必要ですが、手持ちは{funds}です。</numerusform>
        </translation>
    </message>
    <message>
        <source>The Ants&apos; Ark</source>
        <translation>蟻の箱舟</translation>
    </message>
    <message>
        <source>The Apprentice Troll</source>
        <translation>見習いトロール</translation>
    </message>
    <message>
        <source>The Baker&apos;s Arm</source>
        <translation>溶岩のパン屋</translation>
    </message>
    <message>
        <source>The Bandits&apos; Cook</source>
        <translation>山賊の料理番</translation>
    </message>
    <message>
        <source>The Bathers</source>
        <translation>湯治客</translation>
    </message>
    <message>
        <source>The Blind Fishers</source>
        <translation>目のない漁師たち</translation>
    </message>
    <message>
        <source>The Bottle Woman</source>
        <translation>瓶売りの女</translation>
    </message>
    <message>
        <source>The Bottom of the Well</source>
        <translation>井戸の底</translation>
    </message>
    <message>
        <source>The Captain&apos;s Question</source>
        <translation>船長の問い</translation>
    </message>
    <message>
        <source>The Casting Vote</source>
        <translation>最後の一票</translation>
    </message>
    <message>
        <source>The Cold Forge</source>
        <translation>冷えた鍛冶場</translation>
    </message>
    <message>
        <source>The Comfortable Place</source>
        <translation>居心地のいい場所</translation>
    </message>
    <message>
        <source>The Critic Under the Arch</source>
        <translation>アーチの下の批評家</translation>
    </message>
    <message>
        <source>The Department of Holes</source>
        <translation>地底の税務署</translation>
    </message>
    <message>
        <source>The Door at Low Tide</source>
        <translation>引き潮の扉</translation>
    </message>
    <message>
        <source>The Drifting Lights</source>
        <translation>ただよう灯</translation>
    </message>
    <message>
        <source>The Drowned Library</source>
        <translation>沈んだ図書館</translation>
    </message>
    <message>
        <source>The Egg</source>
        <translation>たまご</translation>
    </message>
    <message>
        <source>The Face in the Pool</source>
        <translation>水たまりの顔</translation>
    </message>
    <message>
        <source>The Fallen Star</source>
        <translation>落ちた星</translation>
    </message>
    <message>
        <source>The Ferryman&apos;s Nap</source>
        <translation>渡し守の昼寝</translation>
    </message>
    <message>
        <source>The Goat</source>
        <translation>ヤギ</translation>
    </message>
    <message>
        <source>The Great Snail Race</source>
        <translation>カタツムリ大競走</translation>
    </message>
    <message>
        <source>The Hall of Jars</source>
        <translation>壺の広間</translation>
    </message>
    <message>
        <source>The Highest Note</source>
        <translation>いちばん高い音</translation>
    </message>
    <message>
        <source>The Honest Guard</source>
        <translation>正直者の門番</translation>
    </message>
    <message>
        <source>The King of Salt</source>
        <translation>塩の王</translation>
    </message>
    <message>
        <source>The Knight in the Gap</source>
        <translation>はさまった騎士</translation>
    </message>
    <message>
        <source>The Last Candle</source>
        <translation>最後のろうそく</translation>
    </message>
    <message>
        <source>The Last Seed</source>
        <translation>最後の種</translation>
    </message>
    <message>
        <source>The Last Yard</source>
        <translation>あと一メートル</translation>
    </message>
    <message>
        <source>The Late Echo</source>
        <translation>遅れてきたこだま</translation>
    </message>
    <message>
        <source>The Lighthouse</source>
        <translation>地底の灯台</translation>
    </message>
    <message>
        <source>The Lodestone</source>
        <translation>磁石の間</translation>
    </message>
    <message>
        <source>The Market of Swaps</source>
        <translation>とりかえ市</translation>
    </message>
    <message>
        <source>The Monster</source>
        <translation>怪物</translation>
    </message>
    <message>
        <source>The Moth Post</source>
        <translation>蛾の郵便屋</translation>
    </message>
    <message>
        <source>The Mother</source>
        <translation>母竜</translation>
    </message>
    <message>
        <source>The Note That Is Missing</source>
        <translation>足りない音</translation>
    </message>
    <message>
        <source>The Numbered Stairs</source>
        <translation>番号のある階段</translation>
    </message>
    <message>
        <source>The Old Cheese</source>
        <translation>古いチーズ</translation>
    </message>
    <message>
        <source>The Oracle Has a Cold</source>
        <translation>風邪ひきの巫女</translation>
    </message>
    <message>
        <source>The Orchard on the Ceiling</source>
        <translation>天井の果樹園</translation>
    </message>
    <message>
        <source>The Other Half</source>
        <translation>もう半分</translation>
    </message>
    <message>
        <source>The Other Party</source>
        <translation>もうひとつの探索隊</translation>
    </message>
    <message>
        <source>The Otters&apos; Dare</source>
        <translation>カワウソの度胸試し</translation>
    </message>
    <message>
        <source>The Owl Who Came Down</source>
        <translation>眠れないフクロウ</translation>
    </message>
    <message>
        <source>The Paper Mill</source>
        <translation>蜂の紙漉き</translation>
    </message>
    <message>
        <source>The Professionals</source>
        <translation>本職の探検隊</translation>
    </message>
    <message>
        <source>The Queen&apos;s Complaint</source>
        <translation>女王の苦情</translation>
    </message>
    <message>
        <source>The Retired Pig</source>
        <translation>引退した豚</translation>
    </message>
    <message>
        <source>The Root Cellar</source>
        <translation>根の向こう</translation>
    </message>
    <message>
        <source>The Runaway Cart</source>
        <translation>暴走トロッコ</translation>
    </message>
    <message>
        <source>The Shadow Dealer</source>
        <translation>影買い</translation>
    </message>
    <message>
        <source>The Ship in the Ice</source>
        <translation>氷の中の船</translation>
    </message>
    <message>
        <source>The Silent Brewers</source>
        <translation>沈黙の醸造所</translation>
    </message>
    <message>
        <source>The Slow Gardener</source>
        <translation>気の長い庭師</translation>
    </message>
    <message>
        <source>The Slowest Poem</source>
        <translation>六百年がかりの詩</translation>
    </message>
    <message>
        <source>The Statues&apos; Game</source>
        <translation>だるまさんの石像</translation>
    </message>
    <message>
        <source>The Stopped Man</source>
        <translation>止まった男</translation>
    </message>
    <message>
        <source>The Strayed Stars</source>
        <translation>はぐれた星</translation>
    </message>
    <message>
        <source>The Sunken Bell</source>
        <translation>埋もれた鐘</translation>
    </message>
    <message>
        <source>The Supply Teacher</source>
        <translation>代理の先生</translation>
    </message>
    <message>
        <source>The Three O&apos;Clock Worm</source>
        <translation>三時のミミズ</translation>
    </message>
    <message>
        <source>The Toad&apos;s Headache</source>
        <translation>ヒキガエルの頭痛</translation>
    </message>
    <message>
        <source>The Trial of the Slug</source>
        <translation>ナメクジ裁判</translation>
    </message>
    <message>
        <source>The Updraught</source>
        <translation>吹き上げる風</translation>
    </message>
    <message>
        <source>The Wall of Hands</source>
        <translation>手形の壁</translation>
    </message>
    <message>
        <source>The War Is Over</source>
        <translation>戦争は終わった</translation>
    </message>
    <message>
        <source>The Warm Hill</source>
        <translation>あたたかい丘</translation>
    </message>
    <message>
        <source>The Waterfall That Waits</source>
        <translation>止まった滝</translation>
    </message>
    <message>
        <source>The Weaver&apos;s Order</source>
        <translation>織り手の注文</translation>
    </message>
    <message>
        <source>The White Hind</source>
        <translation>白い雌鹿</translation>
    </message>
    <message>
        <source>The Works</source>
        <translation>大時計の中</translation>
    </message>
    <message>
        <source>The Yawning Clam</source>
        <translation>あくびをする貝</translation>
    </message>
    <message>
        <source>The cave card is not won yet.</source>
        <translation>洞窟カードは、まだ獲得していません。</translation>
    </message>
    <message>
        <source>The cheapest recruit on the board joins you for nothing, exhausted.</source>
        <translation>訓練待ちで最も安い村人が、無料で疲労エリアに加わります。</translation>
    </message>
    <message>
        <source>The explorer can read it too: each reward stays hidden until it is earned.</source>
        <translation>報酬は獲得するまで伏せてあるので、探索する本人が読んでもかまいません。</translation>
    </message>
    <message>
        <source>The figures must rise from one to the next.</source>
        <translation>数値は小さい順に、重複なく並べてください。</translation>
    </message>
    <message>
        <source>The first to labour takes the cider, which saves a bed.</source>
        <translation>最初に労働すると、ベッド代わりになるサイダーがもらえます。</translation>
    </message>
    <message>
        <source>The last goods go on the track</source>
        <translation>最後の商品をトラックへ</translation>
    </message>
    <message>
        <source>The lowest roll and then its lanterns, for each line: “1 1, 3 2”.</source>
        <translation>行ごとに、必要な出目とランタンの数を「1 1, 3 2」のように入力します。</translation>
    </message>
    <message>
        <source>The page is finished.</source>
        <translation>このページは終わりです。</translation>
    </message>
    <message>
        <source>The rewards stay hidden until they are earned.</source>
        <translation>報酬は獲得するまでわかりません。</translation>
    </message>
    <message>
        <source>The rules leave it to you, so you may tap a player instead.</source>
        <translation>決め方は自由です。プレイヤーをタップして選ぶこともできます。</translation>
    </message>
    <message>
        <source>The starting house is a building, but an empty cave is not.</source>
        <translation>スタートハウスは建物に数えますが、空の洞窟は数えません。</translation>
    </message>
    <message>
        <source>The stories so far</source>
        <translation>これまでの物語</translation>
    </message>
    <message>
        <source>The story goes on</source>
        <translation>物語は続く</translation>
    </message>
    <message>
        <source>Thea</source>
        <translation>テア</translation>
    </message>
    <message>
        <source>There is nothing to harvest there.</source>
        <translation>そこには収穫できるものがありません。</translation>
    </message>
    <message>
        <source>There is nothing to weigh here. Enter what your book says.</source>
        <translation>ここに損得の判断はありません。ブックに書かれているとおりに入力してください。</translation>
    </message>
    <message>
        <source>There may be at most {most}.</source>
        <translation>上限は{most}です。</translation>
    </message>
    <message>
        <source>There must be exactly two, with the ids of the shipped pack.</source>
        <translation>同梱のパックと同じIDで、ちょうど2つ必要です。</translation>
    </message>
    <message>
        <source>There must be three for each of four seats.</source>
        <translation>4席それぞれに3人ずつ必要です。</translation>
    </message>
    <message>
        <source>They can work this round.</source>
        <translation>このラウンドに働ける村人です。</translation>
    </message>
    <message>
        <source>This choice has no roll</source>
        <translation>ダイスを振らない選択肢</translation>
    </message>
    <message>
        <source>This die has had its reroll, and the new roll stands.</source>
        <translation>このダイスは振り直し済みで、出目は確定しています。</translation>
    </message>
    <message>
        <source>This is the last round, so an injury costs nothing.</source>
        <translation>最終ラウンドなので、負傷しても損はありません。</translation>
    </message>
    <message>
        <source>This number is our stand-in, drawn by lot, because the cave card is not in My box. If it begins in the middle of a story, draw another.</source>
        <translation>この洞窟カードは「手持ちの製品」に未入力のため、代用としてくじで決めた番号です。物語の途中から始まる段落なら、引き直してください。</translation>
    </message>
    <message>
        <source>This party gets +{bonus}.</source>
        <translation>この探索隊は+{bonus}です。</translation>
    </message>
    <message>
        <source>Those that you train from now on can work at once.</source>
        <translation>この先、訓練した村人がすぐに働けます。</translation>
    </message>
    <message>
        <source>Those who do not work stay ready, and need no bed.</source>
        <translation>働かなかった村人は準備エリアに残り、ベッドが要りません。</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>探索値</translation>
    </message>
    <message>
        <source>Thresholds</source>
        <translation>探索値</translation>
    </message>
    <message>
        <source>Throw it your sandwiches</source>
        <translation>弁当を投げてやる</translation>
    </message>
    <message>
        <source>Tied for place {place}: {pool} shared by {count}, rounded up.</source>
        <translation>同率{place}位：{pool}点を{count}人で分けます（切り上げ）。</translation>
    </message>
    <message>
        <source>Tiring a villager who was needed for other work</source>
        <translation>ほかの仕事に必要な村人を疲れさせる</translation>
    </message>
    <message>
        <source>To build, drag a ready villager with a hammer onto the card.</source>
        <translation>建築するには、ハンマーを持つ準備エリアの村人をカードへドラッグします。</translation>
    </message>
    <message>
        <source>To put your stall back as it just was, use Undo.</source>
        <translation>屋台を前の状態に戻すには、「元に戻す」を使ってください。</translation>
    </message>
    <message>
        <source>To train a recruit, drag a ready villager with a quill onto them.</source>
        <translation>訓練するには、羽を持つ準備エリアの村人をその村人へドラッグします。</translation>
    </message>
    <message>
        <source>Toll Gate</source>
        <translation>関所</translation>
    </message>
    <message>
        <source>Took {item} off sale</source>
        <translation>{item}の販売をやめた</translation>
    </message>
    <message>
        <source>Toss it up in a blanket</source>
        <translation>毛布で放り上げる</translation>
    </message>
    <message>
        <source>Town Hall</source>
        <translation>役場</translation>
    </message>
    <message>
        <source>Tracks and prices</source>
        <translation>トラックと価格</translation>
    </message>
    <message>
        <source>Trade up boldly</source>
        <translation>強気で交換を重ねる</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>訓練</translation>
    </message>
    <message>
        <source>Train with a quill. The recruit arrives exhausted, and the gap stays until the round ends.</source>
        <translation>訓練には羽が必要です。新しい村人は疲労エリアに入り、空きはラウンド終了まで補充しません。</translation>
    </message>
    <message>
        <source>Trust yourself</source>
        <translation>自分を信じる</translation>
    </message>
    <message>
        <source>Tunnel to the window</source>
        <translation>窓まで掘り進む</translation>
    </message>
    <message>
        <source>Turn the page</source>
        <translation>ページをめくる</translation>
    </message>
    <message>
        <source>Turn to another paragraph</source>
        <translation>別の段落を開く</translation>
    </message>
    <message>
        <source>Turn to paragraph {number}</source>
        <translation>段落{number}を開く</translation>
    </message>
    <message>
        <source>Turn your back and count</source>
        <translation>背を向けて数える</translation>
    </message>
    <message>
        <source>Two Green Lamps</source>
        <translation>闇に光る緑の目</translation>
    </message>
    <message>
        <source>Type the income above each slot of the advancement track, from left to right.</source>
        <translation>進歩トラックの各スロットの上にある収入を、左から順に入力してください。</translation>
    </message>
    <message>
        <source>Type the points above each slot of the advancement track, from left to right.</source>
        <translation>進歩トラックの各スロットの上にある得点を、左から順に入力してください。</translation>
    </message>
    <message>
        <source>Una</source>
        <translation>ウーナ</translation>
    </message>
    <message>
        <source>Under Inn</source>
        <translation>地底の宿</translation>
    </message>
    <message>
        <source>Unhurt</source>
        <translation>負傷なし</translation>
    </message>
    <message>
        <source>Unscrew what you can</source>
        <translation>外せる部品を外す</translation>
    </message>
    <message>
        <source>Villagers</source>
        <translation>村人</translation>
    </message>
    <message>
        <source>Villagers count for some bonuses, and break a tie after coins.</source>
        <translation>村人の数は、一部のボーナスと、同点でコインも同数のときに効きます。</translation>
    </message>
    <message>
        <source>Villagers that you train arrive ready.</source>
        <translation>訓練した村人は準備エリアに入ります。</translation>
    </message>
    <message>
        <source>Villagers to train</source>
        <translation>訓練できる村人</translation>
    </message>
    <message>
        <source>Violet Grotto</source>
        <translation>紫の岩屋</translation>
    </message>
    <message>
        <source>Wade in for a stone</source>
        <translation>泉に入って石を拾う</translation>
    </message>
    <message>
        <source>Wait for it to cool</source>
        <translation>冷えるのを待つ</translation>
    </message>
    <message>
        <source>Wait on the beach</source>
        <translation>浜で待つ</translation>
    </message>
    <message>
        <source>Walk him up to the sun</source>
        <translation>日の当たる所まで送る</translation>
    </message>
    <message>
        <source>Warm Spring</source>
        <translation>温かい泉</translation>
    </message>
    <message>
        <source>Warn the queen</source>
        <translation>女王に知らせる</translation>
    </message>
    <message>
        <source>Wayfarers&apos; Rest</source>
        <translation>旅人の休み処</translation>
    </message>
    <message>
        <source>What does the book say of your choice?</source>
        <translation>選んだ選択肢には何と書かれていますか？</translation>
    </message>
    <message>
        <source>What does {seat}&apos;s party do?</source>
        <translation>{seat}の探索隊はどうしますか？</translation>
    </message>
    <message>
        <source>Where the Hind Drinks</source>
        <translation>鹿の泉</translation>
    </message>
    <message>
        <source>Which kind is it?</source>
        <translation>どの種類ですか？</translation>
    </message>
    <message>
        <source>Whoever is not injured goes on, with the rerolls that are left.</source>
        <translation>負傷していない村人が先へ進みます。残りの振り直しは持ち越します。</translation>
    </message>
    <message>
        <source>With a hammer</source>
        <translation>ハンマー持ち</translation>
    </message>
    <message>
        <source>With a quill</source>
        <translation>羽持ち</translation>
    </message>
    <message>
        <source>With no tool</source>
        <translation>道具なし</translation>
    </message>
    <message numerus="yes">
        <source>With {name} you have %n builder(s), to build more in a round.</source>
        <translation>
            <numerusform>{name}で建築のできる村人が%n人になり、1ラウンドに建てられる数が増えます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Work the shift yourselves</source>
        <translation>代わりに坑道へ入る</translation>
    </message>
    <message numerus="yes">
        <source>Worth %n point(s) now</source>
        <translation>
            <numerusform>現在%n点</numerusform>
        </translation>
    </message>
    <message>
        <source>Wren</source>
        <translation>レン</translation>
    </message>
    <message>
        <source>Write &quot;Dig&quot; instead</source>
        <translation>代わりに「掘れ」と書く</translation>
    </message>
    <message>
        <source>Write &quot;Rest&quot; on the paper</source>
        <translation>命令の紙に「休め」と書く</translation>
    </message>
    <message>
        <source>Write “Dig” instead</source>
        <translation>代わりに「掘れ」と書く</translation>
    </message>
    <message>
        <source>Write “Rest” on the paper</source>
        <translation>命令の紙に「休め」と書く</translation>
    </message>
    <message>
        <source>Yara</source>
        <translation>ヤーラ</translation>
    </message>
    <message numerus="yes">
        <source>You are %n lantern(s) short of {needs}, and this die can do better.</source>
        <translation>
            <numerusform>{needs}までランタンがあと%n個で、このダイスには伸びしろがあります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are %n lantern(s) short of {needs}, too many for exertion.</source>
        <translation>
            <numerusform>{needs}までランタンがあと%n個で、無理をしても届きません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are short of beds, and it rests %n more villager(s) a round.</source>
        <translation>
            <numerusform>ベッドが足りていません。毎ラウンド、休める村人が%n人増えます。</numerusform>
        </translation>
    </message>
    <message>
        <source>You can then afford to build {card}.</source>
        <translation>{card}を建築できるだけのコインがそろいます。</translation>
    </message>
    <message numerus="yes">
        <source>You get %n more reroll(s) in every exploration.</source>
        <translation>
            <numerusform>探索のたびに、振り直しが%n回増えます。</numerusform>
        </translation>
    </message>
    <message>
        <source>You have a spare bed, so it is one more action every round.</source>
        <translation>ベッドが余っているので、毎ラウンドの働き手が1人増えます。</translation>
    </message>
    <message>
        <source>You have no empty cave, and a success wins one for an outpost.</source>
        <translation>空の洞窟がありません。成功すれば、前哨基地用に1枚手に入ります。</translation>
    </message>
    <message>
        <source>You have nobody left to work this round.</source>
        <translation>このラウンドに働ける村人は、もういません。</translation>
    </message>
    <message>
        <source>You may bid to each seller once a turn.</source>
        <translation>値を付けられるのは、売り手1人につき1手番に1回です。</translation>
    </message>
    <message>
        <source>You may exert a villager for 1 more lantern. They come home injured.</source>
        <translation>村人に無理をさせますか？ランタンが1個増えますが、負傷します。</translation>
    </message>
    <message>
        <source>You may have only one of these.</source>
        <translation>受け取るものを1つ選んでください。</translation>
    </message>
    <message>
        <source>You may reroll a die, or exert a villager for 1 more lantern.</source>
        <translation>ダイスの振り直しをするか、村人に無理をさせますか（ランタン+1、負傷）？</translation>
    </message>
    <message>
        <source>You may reroll a die.</source>
        <translation>ダイスの振り直しをしますか？</translation>
    </message>
    <message numerus="yes">
        <source>You owe %n coin(s). Click cider or a potion to pay one of them with it.</source>
        <translation>
            <numerusform>支払いは残り%nコインです。コインの代わりに使うサイダーかポーションをクリックしてください。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You owe %n coin(s). You may pay one of them with cider or a potion.</source>
        <translation>
            <numerusform>支払いは残り%nコインです。1コインの代わりにサイダーかポーションを使いますか？</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your buildings score %n point(s) for each {item}.</source>
        <translation>
            <numerusform>建物の効果で、{item}1個につき%n点になります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your cave card names it for a roll of {roll}. {then}</source>
        <translation>洞窟カードの出目{roll}の段落です。{then}</translation>
    </message>
    <message>
        <source>Your choice</source>
        <translation>選んだ選択肢</translation>
    </message>
    <message numerus="yes">
        <source>Your next offer must be at least %n coin(s), and you have {funds}.</source>
        <translation>
            <numerusform>%nコイン以上を提示する必要がありますが、手持ちは{funds}です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your party starts this choice with %n lantern(s).</source>
        <translation>
            <numerusform>この選択肢では、ランタン%n個を持った状態で始められます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your printed book</source>
        <translation>手持ちの製品のブック</translation>
    </message>
    <message>
        <source>Your space scores what it shows. By rank, the best also score: {awards}.</source>
        <translation>マスに書かれた点を得ます。さらに上位から順に次の点を得ます：{awards}。</translation>
    </message>
    <message>
        <source>Your stall can change once a turn, before your action.</source>
        <translation>屋台の品を変えられるのは1手番に1回、アクションの前だけです。</translation>
    </message>
    <message>
        <source>Your stall can change only before your action, or to something just harvested.</source>
        <translation>屋台の品を変えられるのは、アクションの前か、収穫したばかりの品を出すときだけです。</translation>
    </message>
    <message>
        <source>Your village owns {item}</source>
        <translation>村に{item}がある</translation>
    </message>
    <message>
        <source>amethyst</source>
        <translation>アメジスト</translation>
    </message>
    <message numerus="yes">
        <source>Build more beds, or keep cider and potions. A villager missed a whole round %n time(s).</source>
        <translation>
            <numerusform>ベッドのある建物を建築するか、サイダーとポーションを残しましょう。村人が1ラウンド働けなかったことが%n回ありました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Build outposts in the caves that you find. %n cave(s) stayed empty.</source>
        <translation>
            <numerusform>見つけた洞窟に前哨基地を建築しましょう。%nか所が空のままでした。</numerusform>
        </translation>
    </message>
    <message>
        <source>cave</source>
        <translation>洞窟</translation>
    </message>
    <message>
        <source>cider</source>
        <translation>サイダー</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>魚</translation>
    </message>
    <message>
        <source>fruit</source>
        <translation>果物</translation>
    </message>
    <message numerus="yes">
        <source>Gather more goods, and more kinds of them. {seat} scored %n more on the track.</source>
        <translation>
            <numerusform>商品の数と種類を増やしましょう。トラックでは{seat}が%n点上回りました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Harvest before the end. You left {good} ×{count} on your buildings, worth %n point(s).</source>
        <translation>
            <numerusform>終了前に収穫しましょう。建物に{good}×{count}（%n点分）が残りました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hold back plentiful goods such as {good} for a later slot. The same goods in the best order score %n more, though income comes later.</source>
        <translation>
            <numerusform>{good}のように数の多い商品は、右のスロットまで取っておきましょう。収入の伸びは遅れますが、同じ商品でも最善の順なら%n点増えます。</numerusform>
        </translation>
    </message>
    <message>
        <source>house</source>
        <translation>ハウス</translation>
    </message>
    <message>
        <source>income by goods</source>
        <translation>商品で収入</translation>
    </message>
    <message numerus="yes">
        <source>Keep a builder ready for the last round. The {coins} coins that you had left would have paid for {card}, worth %n point(s).</source>
        <translation>
            <numerusform>最終ラウンドに建築できる村人を残しましょう。余った{coins}コインで{card}（%n点）に手が届きました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make kinder choices in the caves. {seat} scored %n more for reputation.</source>
        <translation>
            <numerusform>洞窟では親切な選択肢を選びましょう。評判では{seat}が%n点上回りました。</numerusform>
        </translation>
    </message>
    <message>
        <source>mushroom</source>
        <translation>キノコ</translation>
    </message>
    <message>
        <source>ore</source>
        <translation>鉱石</translation>
    </message>
    <message>
        <source>outpost</source>
        <translation>前哨基地</translation>
    </message>
    <message>
        <source>paper</source>
        <translation>紙</translation>
    </message>
    <message>
        <source>pot</source>
        <translation>つぼ</translation>
    </message>
    <message>
        <source>potion</source>
        <translation>ポーション</translation>
    </message>
    <message>
        <source>rope</source>
        <translation>ロープ</translation>
    </message>
    <message numerus="yes">
        <source>Save up for a star house that suits your village. {seat} scored %n more in card bonuses.</source>
        <translation>
            <numerusform>村に合うスターハウスのために貯めましょう。ボーナスでは{seat}が%n点上回りました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Send more villagers down, or choose lower. Your parties failed in {failed} of %n encounter(s).</source>
        <translation>
            <numerusform>村人を多めに送るか、易しい選択肢を選びましょう。エンカウンター%n回のうち{failed}回失敗しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Take a seat at a table with more rivals, or stronger ones.</source>
        <translation>相手を増やすか、より強い相手に挑みましょう。</translation>
    </message>
    <message>
        <source>villager</source>
        <translation>村人</translation>
    </message>
    <message>
        <source>{card} grows another {good} only once it has been picked.</source>
        <translation>{card}の{good}は、収穫しておかないと補充されません。</translation>
    </message>
    <message numerus="yes">
        <source>{card} is worth %n point(s) as things stand.</source>
        <translation>
            <numerusform>{card}には、現時点で%n点の価値があります。</numerusform>
        </translation>
    </message>
    <message>
        <source>{count} short</source>
        <translation>あと{count}</translation>
    </message>
    <message>
        <source>{count} to harvest</source>
        <translation>収穫{count}回分</translation>
    </message>
    <message>
        <source>{first} + {second}</source>
        <translation>{first} + {second}</translation>
    </message>
    <message>
        <source>{item} ×{count}</source>
        <translation>{item}×{count}</translation>
    </message>
    <message>
        <source>{kind} with income +{more}</source>
        <translation>収入+{more}の{kind}</translation>
    </message>
    <message numerus="yes">
        <source>{kind}, %n coin(s).{effects}</source>
        <translation>
            <numerusform>{kind}、%nコイン。{effects}</numerusform>
        </translation>
    </message>
    <message>
        <source>{low} to {high}</source>
        <translation>{low}～{high}個</translation>
    </message>
    <message>
        <source>{name}</source>
        <translation>{name}</translation>
    </message>
    <message numerus="yes">
        <source>{name} builds {card} for %n coin(s)</source>
        <translation>
            <numerusform>{name}が%nコインで{card}を建築する</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} built {card} for %n coin(s)</source>
        <translation>
            <numerusform>{name}が%nコインで{card}を建築した</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} can roll %n lantern(s) in the caves.</source>
        <translation>
            <numerusform>{name}は、洞窟でランタンを最大%n個出せます。</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} can then work next round without taking a bed.</source>
        <translation>{name}はベッドを使わずに、次のラウンドで働けます。</translation>
    </message>
    <message>
        <source>{name} can then work next round.</source>
        <translation>{name}は次のラウンドで働けます。</translation>
    </message>
    <message>
        <source>{name} can train others, as well as explore.</source>
        <translation>{name}は、探索のほかに訓練もできます。</translation>
    </message>
    <message>
        <source>{name} can work at once, in this round.</source>
        <translation>{name}は、このラウンドからすぐに働けます。</translation>
    </message>
    <message>
        <source>{name} drank {drink}</source>
        <translation>{name}が{drink}を飲んだ</translation>
    </message>
    <message>
        <source>{name} exerted for 1 more lantern</source>
        <translation>{name}が無理をして、ランタンが1個増えた</translation>
    </message>
    <message>
        <source>{name} harvested {good}</source>
        <translation>{name}が{good}を収穫した</translation>
    </message>
    <message>
        <source>{name} harvests {good} at {card}</source>
        <translation>{name}が{card}で{good}を収穫する</translation>
    </message>
    <message>
        <source>{name} joined the village</source>
        <translation>{name}が村に加わった</translation>
    </message>
    <message>
        <source>{name} joins you, exhausted, if nobody has that tile yet.</source>
        <translation>{name}がまだ誰の村にもいなければ、疲労エリアに加わります。</translation>
    </message>
    <message>
        <source>{name} laboured for 1 coin</source>
        <translation>{name}が労働して1コインを得た</translation>
    </message>
    <message>
        <source>{name} labours for 1 coin</source>
        <translation>{name}が労働して1コインを得る</translation>
    </message>
    <message>
        <source>{name} labours for 1 coin and the cider</source>
        <translation>{name}が労働して1コインとサイダーを得る</translation>
    </message>
    <message>
        <source>{name} rolled {die} and obeyed</source>
        <translation>{name}の出目は{die}で、言うことを聞いた</translation>
    </message>
    <message>
        <source>{name} rolled {die} and went to sleep</source>
        <translation>{name}の出目は{die}で、寝てしまった</translation>
    </message>
    <message numerus="yes">
        <source>{name} rolled {die}: %n lantern(s)</source>
        <translation>
            <numerusform>{name}の出目は{die}：ランタン%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} takes the injury</source>
        <translation>{name}が負傷する</translation>
    </message>
    <message numerus="yes">
        <source>{name} trained {recruit} for %n coin(s)</source>
        <translation>
            <numerusform>{name}が%nコインで{recruit}を訓練した</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} trains {recruit} for %n coin(s)</source>
        <translation>
            <numerusform>{name}が%nコインで{recruit}を訓練する</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} was injured</source>
        <translation>{name}が負傷した</translation>
    </message>
    <message>
        <source>{name} will be ready to build next round.</source>
        <translation>{name}が、次のラウンドで建築できます。</translation>
    </message>
    <message>
        <source>{name} will be ready to explore next round.</source>
        <translation>{name}が、次のラウンドで探索に出られます。</translation>
    </message>
    <message>
        <source>{name} will be ready to train next round.</source>
        <translation>{name}が、次のラウンドで訓練できます。</translation>
    </message>
    <message>
        <source>{name} will then be only one rest away from working.</source>
        <translation>{name}は、あと1回休めば働けるようになります。</translation>
    </message>
    <message numerus="yes">
        <source>{name} · {kind} · %n coin(s)</source>
        <translation>
            <numerusform>{name}・{kind}・%nコイン</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name}&apos;s die could gain up to %n lantern(s).</source>
        <translation>
            <numerusform>{name}のダイスは、ランタンが最大%n個増える可能性があります。</numerusform>
        </translation>
    </message>
    <message>
        <source>{needs} or more</source>
        <translation>{needs}個以上</translation>
    </message>
    <message>
        <source>{number}. {choice} (lanterns: {needs})</source>
        <translation>{number}. {choice}（必要なランタン：{needs}）</translation>
    </message>
    <message>
        <source>{number}. {choice} (no roll)</source>
        <translation>{number}. {choice}（ダイスなし）</translation>
    </message>
    <message>
        <source>{odds} if all exert</source>
        <translation>全員が無理をすれば（負傷）{odds}</translation>
    </message>
    <message>
        <source>{odds} unhurt</source>
        <translation>負傷なしで{odds}</translation>
    </message>
    <message>
        <source>{party} chose “{choice}”.</source>
        <translation>{party}は「{choice}」を選んだ。</translation>
    </message>
    <message>
        <source>{party} went exploring</source>
        <translation>{party}が探索に出た</translation>
    </message>
    <message>
        <source>{row}: {points}</source>
        <translation>{row}：{points}</translation>
    </message>
    <message>
        <source>{seat} +{coins}</source>
        <translation>{seat} +{coins}</translation>
    </message>
    <message numerus="yes">
        <source>{seat} asked for %n coin(s)</source>
        <translation>
            <numerusform>{seat}が%nコインを求めた</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{seat} brewed %n potion(s)</source>
        <translation>
            <numerusform>{seat}がポーションを%n個作った</numerusform>
        </translation>
    </message>
    <message>
        <source>{seat} built {card}</source>
        <translation>{seat}が{card}を建築した</translation>
    </message>
    <message numerus="yes">
        <source>{seat} can afford to pay up to %n coin(s).</source>
        <translation>
            <numerusform>{seat}は%nコインまで払えます。</numerusform>
        </translation>
    </message>
    <message>
        <source>{seat} finished on {points}</source>
        <translation>{seat}の最終得点は{points}点</translation>
    </message>
    <message>
        <source>{seat} goes first</source>
        <translation>スタートプレイヤー：{seat}</translation>
    </message>
    <message numerus="yes">
        <source>{seat} has %n villager(s) ready</source>
        <translation>
            <numerusform>{seat}の働ける村人は%n人</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{seat} offers %n coin(s) for your {item}, and can go no higher.</source>
        <translation>
            <numerusform>{seat}があなたの{item}に%nコインを提示しています。これが上限です。応じますか？</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{seat} offers %n coin(s) for your {item}. Agree, refuse or ask for more.</source>
        <translation>
            <numerusform>{seat}があなたの{item}に%nコインを提示しています。応じるか、断るか、値上げを求めるかを選んでください。</numerusform>
        </translation>
    </message>
    <message>
        <source>{seat} put {good} on the track</source>
        <translation>{seat}が{good}をトラックに置いた</translation>
    </message>
    <message>
        <source>{seat} refused</source>
        <translation>{seat}が断った</translation>
    </message>
    <message numerus="yes">
        <source>{seat} took an income of %n coin(s)</source>
        <translation>
            <numerusform>{seat}が収入%nコインを得た</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{seat} wants %n coin(s) for {item}.</source>
        <translation>
            <numerusform>{seat}が{item}に%nコインを求めています。応じますか？</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{seat} wants %n coin(s) for {item}. Agree, refuse or offer less.</source>
        <translation>
            <numerusform>{seat}が{item}に%nコインを求めています。応じるか、断るか、値切るかを選んでください。</numerusform>
        </translation>
    </message>
    <message>
        <source>{seat}&apos;s encounter</source>
        <translation>{seat}のエンカウンター</translation>
    </message>
    <message>
        <source>{seat}&apos;s stall</source>
        <translation>{seat}の屋台</translation>
    </message>
    <message>
        <source>{seat}&apos;s store</source>
        <translation>{seat}の倉庫</translation>
    </message>
    <message>
        <source>{seat}&apos;s village</source>
        <translation>{seat}の村</translation>
    </message>
    <message>
        <source>{sentence} {next}</source>
        <translation>{sentence}{next}</translation>
    </message>
    <message>
        <source>{tile} → {count}</source>
        <translation>{tile} → {count}</translation>
    </message>
    <message>
        <source>{tile}: type each die on the tile, then its lanterns. For 1 lantern on a 1 and 2 on a 3, type 1 1 3 2.</source>
        <translation>{tile}：タイルのダイス目とランタンの数を順に入力してください。1以上で1個、3以上で2個なら「1 1 3 2」です。</translation>
    </message>
    <message>
        <source>{verdict} → {spoils}</source>
        <translation>{verdict} → {spoils}</translation>
    </message>
    <message>
        <source>× {tile}</source>
        <translation>× {tile}</translation>
    </message>
    <message>
        <source>“{title}”: {verdict}</source>
        <translation>「{title}」：{verdict}</translation>
    </message>
    <message>
        <source>▸ {choice}</source>
        <translation>▸ {choice}</translation>
    </message>
    <message>
        <source>Make no offer</source>
        <translation>値を付けずに戻る</translation>
    </message>
    <message>
        <source>Name a price for {seat}&apos;s {item}</source>
        <translation>{seat}の{item}に値を付ける</translation>
    </message>
    <message>
        <source>Thirteen at Table</source>
        <translation>縁起の悪い婚礼</translation>
    </message>
    <message numerus="yes">
        <source>You will have %n villager(s) ready next round.</source>
        <translation>
            <numerusform>次のラウンドは、村人%n人が働けます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your buildings score %n point(s) for each villager.</source>
        <translation>
            <numerusform>建物の効果で、村人1人につき%n点になります。</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}&#xa0;{points}</source>
        <translation>{card}{points}</translation>
    </message>
    <message>
        <source>{card}&#xa0;{points} ({how})</source>
        <translation>{card}{points}（{how}）</translation>
    </message>
    <message>
        <source>{good}&#xa0;{count}×{points}</source>
        <translation>{good}{count}×{points}</translation>
    </message>
    <message numerus="yes">
        <source>{seat} offers %n coin(s) for your {item}. Click a coin to ask for more.</source>
        <translation>
            <numerusform>{seat}があなたの{item}に%nコインを提示しています。値上げを求めるなら、金額をクリックしてください。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{seat} wants %n coin(s) for {item}. Click a coin to offer less.</source>
        <translation>
            <numerusform>{seat}が{item}に%nコインを求めています。値切るなら、金額をクリックしてください。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pass for the round with %n villager(s) still ready?</source>
        <translation>
            <numerusform>働ける村人が%n人いますが、このラウンドをパスしますか？</numerusform>
        </translation>
    </message>
</context>
</TS>
