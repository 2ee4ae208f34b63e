<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP">
<context>
    <name>app</name>
    <message numerus="yes">
        <source>%n more way(s)</source>
        <translation>
            <numerusform>ほかに%n通り</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n time(s), and {loss} of what your mistakes cost</source>
        <translation>
            <numerusform>%n回、悪手による損の{loss}</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>ゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>設定(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>--move is {move}, but the game has only {count} moves.</source>
        <translation>--moveは{move}ですが、このゲームは{count}手までです。</translation>
    </message>
    <message>
        <source>--seat is {number}, but the seats run from 0 to {last}.</source>
        <translation>--seatは{number}ですが、席の番号は0から{last}までです。</translation>
    </message>
    <message>
        <source>A face-down draw</source>
        <translation>裏向きで引いた</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>人間</translation>
    </message>
    <message>
        <source>A shared win</source>
        <translation>同時勝利</translation>
    </message>
    <message>
        <source>About</source>
        <translation>このアプリについて</translation>
    </message>
    <message>
        <source>All art and wording are our own.</source>
        <translation>絵と文章はすべて独自に制作したものです。</translation>
    </message>
    <message>
        <source>All moves</source>
        <translation>手の一覧</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>許可する</translation>
    </message>
    <message>
        <source>Always ask when I could play an event</source>
        <translation>イベントを使えるときは毎回確認する</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>数</translation>
    </message>
    <message>
        <source>An unofficial, non-commercial work with its own art and text. The games belong to their designers and publishers.</source>
        <translation>非公式・非営利の作品で、絵と文章は独自のものです。各ゲームの権利はデザイナーと出版社に帰属します。</translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation>アニメーションの速さ</translation>
    </message>
    <message>
        <source>As in the printed game: {parts}.</source>
        <translation>製品版と同じもの：{parts}。</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>終了時</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>開始時</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Best lines</source>
        <translation>最善手順</translation>
    </message>
    <message>
        <source>Blunder: {seat} gave away {loss}.</source>
        <translation>大悪手：{seat}は勝率を{loss}落としました。</translation>
    </message>
    <message>
        <source>Blunders</source>
        <translation>大悪手</translation>
    </message>
    <message>
        <source>Board Games</source>
        <translation>ボードゲーム</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>ボット</translation>
    </message>
    <message>
        <source>Bot: {level}</source>
        <translation>ボット：{level}</translation>
    </message>
    <message>
        <source>Chance decides what comes next.</source>
        <translation>次は、引くカードやダイスの目で決まります。</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>コンポーネント</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>水色</translation>
    </message>
    <message>
        <source>Dealt at random</source>
        <translation>ランダムに配る</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>敗北</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>手番終了</translation>
    </message>
    <message>
        <source>End turn or continue</source>
        <translation>手番終了／続ける</translation>
    </message>
    <message>
        <source>Every game and table-aid session is kept here. You can also log any game, or import from BG Stats.</source>
        <translation>遊んだゲームと卓上サポートの記録は、すべてここに残ります。どんなゲームのプレイも入力でき、BG Statsからも取り込めます。</translation>
    </message>
    <message>
        <source>Everyone else, please look away.</source>
        <translation>ほかの人は画面を見ないでください。</translation>
    </message>
    <message>
        <source>Expansions</source>
        <translation>拡張</translation>
    </message>
    <message>
        <source>Export for BG Stats…</source>
        <translation>BG Stats用に書き出す…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>書き出す…</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>速い</translation>
    </message>
    <message>
        <source>Fit the board</source>
        <translation>ボード全体を表示</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>For {seat}&apos;s eyes only</source>
        <translation>{seat}だけが見る画面です</translation>
    </message>
    <message>
        <source>Format {found} needs a newer version; this one reads up to {known}.</source>
        <translation>形式{found}を読むには新しいバージョンが必要です。このバージョンが読めるのは形式{known}までです。</translation>
    </message>
    <message>
        <source>Formats count from 1.</source>
        <translation>形式の番号は1から始まります。</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全画面表示</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Games save themselves after every move. Any that you leave will wait here.</source>
        <translation>ゲームは1手ごとに自動で保存されます。中断したゲームはここから再開できます。</translation>
    </message>
    <message>
        <source>Give either files to import or --undo.</source>
        <translation>取り込むファイルか --undo のどちらかを指定してください。</translation>
    </message>
    <message>
        <source>Go back past something that has been revealed?</source>
        <translation>すでに公開された情報より前に戻りますか？</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>Happy with your turn? You can undo freely until you end it.</source>
        <translation>これでよければ手番を終了してください。それまでは自由に元に戻せます。</translation>
    </message>
    <message>
        <source>Hold to peek (P)</source>
        <translation>押している間だけ見る (P)</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>取り込む</translation>
    </message>
    <message numerus="yes">
        <source>Import %n play(s)?</source>
        <translation>
            <numerusform>%n件のプレイを取り込みますか？</numerusform>
        </translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>ファイル内の名前</translation>
    </message>
    <message>
        <source>In the roster</source>
        <translation>登録済み</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>It already exists and may hold your corrections. Choose another name.</source>
        <translation>同名のファイルがあり、修正内容が入っているかもしれません。別の名前を指定してください。</translation>
    </message>
    <message>
        <source>It cannot go there. Its places light up when you lift it.</source>
        <translation>そこには置けません。持ち上げると、置ける場所が光ります。</translation>
    </message>
    <message>
        <source>It has more moves than the limit of 100,000.</source>
        <translation>手数が上限の100,000手を超えています。</translation>
    </message>
    <message numerus="yes">
        <source>%n figure(s) in those are from your own box.</source>
        <translation>
            <numerusform>そのうち%n件は手持ちの製品の内容です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n (is|are) marked to stay out of the statistics.</source>
        <translation>
            <numerusform>%n件は統計の対象外です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n (is|are) unfinished, and so cannot be logged.</source>
        <translation>
            <numerusform>%n件は未終了のため記録できません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n (was|were) in the library already.</source>
        <translation>
            <numerusform>%n件はすでにライブラリにあります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) (was|were) left out. {cause}</source>
        <translation>
            <numerusform>%n件のファイルは処理できませんでした。{cause}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) still to read…</source>
        <translation>
            <numerusform>読み込み中（残り%n件）…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) selected</source>
        <translation>
            <numerusform>%n件を選択中</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n had been changed, and (is|are) kept.</source>
        <translation>
            <numerusform>%n件は変更されていたため残しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more line(s) in the log.</source>
        <translation>
            <numerusform>ログにはほかに%n行あります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n play(s)</source>
        <translation>
            <numerusform>%n回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%nラウンド</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n saved game(s) will be checked and added too.</source>
        <translation>
            <numerusform>保存されたゲーム%n件も、確認してから追加します。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stand-in(s) left.</source>
        <translation>
            <numerusform>代用データはあと%n件です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%nターン</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>振り返り(&amp;R)</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>（名前なし）</translation>
    </message>
    <message>
        <source>1st</source>
        <translation>1位</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2位</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>3位</translation>
    </message>
    <message>
        <source>4th</source>
        <translation>4位</translation>
    </message>
    <message>
        <source>5th</source>
        <translation>5位</translation>
    </message>
    <message>
        <source>6th</source>
        <translation>6位</translation>
    </message>
    <message>
        <source>A bot could not choose its move. {cause}</source>
        <translation>ボットが手を選べませんでした。{cause}</translation>
    </message>
    <message>
        <source>A bot is asking you</source>
        <translation>ボットからのお願い</translation>
    </message>
    <message>
        <source>A bot never uses what is yours without asking. If you **refuse**, it chooses another move.</source>
        <translation>ボットがあなたのコマやカードを勝手に使うことはありません。**断る**と、ボットは別の手を選びます。</translation>
    </message>
    <message>
        <source>A chime for your turn</source>
        <translation>手番を音で知らせる</translation>
    </message>
    <message>
        <source>A copy of this map</source>
        <translation>このマップのコピー</translation>
    </message>
    <message>
        <source>A deal&apos;s code</source>
        <translation>配札コード</translation>
    </message>
    <message>
        <source>A dot is a game, and the line is the mean of the last five.</source>
        <translation>点は各ゲーム、線は直近5ゲームの平均です。</translation>
    </message>
    <message>
        <source>A first score to beat at this table size.</source>
        <translation>この人数では初めての得点です。次はこれを超えましょう。</translation>
    </message>
    <message>
        <source>A first win at this size and difficulty!</source>
        <translation>この人数と難易度で初勝利です！</translation>
    </message>
    <message>
        <source>A fresh shuffle</source>
        <translation>山札を混ぜ直す</translation>
    </message>
    <message>
        <source>A friend who types this code as the seed of a new game gets the same cards.</source>
        <translation>新しいゲームのシード欄にこのコードを入力すると、友だちにも同じカードが配られます。</translation>
    </message>
    <message>
        <source>A friend&apos;s deal</source>
        <translation>友だちの配札</translation>
    </message>
    <message>
        <source>A group has up to {count} people.</source>
        <translation>グループは{count}人までです。</translation>
    </message>
    <message>
        <source>A move was taken back after something had been revealed</source>
        <translation>情報が明かされた後に、手を戻した</translation>
    </message>
    <message>
        <source>A name is one line of up to 40 characters.</source>
        <translation>名前は1行、40文字までです。</translation>
    </message>
    <message>
        <source>A note can have up to 10,000 characters, so this one has not been saved.</source>
        <translation>メモは10,000文字までのため、このメモは保存されていません。</translation>
    </message>
    <message>
        <source>A pack can have at most {most} maps.</source>
        <translation>1つのパックに入れられるマップは{most}枚までです。</translation>
    </message>
    <message>
        <source>A picture in it is damaged, or larger than the limit of 2 MB.</source>
        <translation>中の画像が壊れているか、上限の2MBを超えています。</translation>
    </message>
    <message>
        <source>A seat changed hands</source>
        <translation>途中で交代した席がある</translation>
    </message>
    <message>
        <source>A table can have at most {most} rows.</source>
        <translation>1つの表は{most}行までです。</translation>
    </message>
    <message>
        <source>A variation stops where it could show a hidden card.</source>
        <translation>変化は、非公開の情報が見えるおそれのある手の前で止まります。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Add --dates and one of {orders}.</source>
        <translation>--dates に {orders} のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>Add a copy</source>
        <translation>コピーを追加</translation>
    </message>
    <message>
        <source>Add a copy of this layout</source>
        <translation>この配置のコピーを追加</translation>
    </message>
    <message>
        <source>Add a map</source>
        <translation>マップを追加</translation>
    </message>
    <message>
        <source>Add a pack from a file…</source>
        <translation>ファイルからパックを追加…</translation>
    </message>
    <message>
        <source>Add to {name}</source>
        <translation>{name}に追加</translation>
    </message>
    <message>
        <source>Admit</source>
        <translation>参加を許可</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>すべてのゲーム</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>全員</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>問題の一覧</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>コハク</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>解析する</translation>
    </message>
    <message>
        <source>Analysing the game…</source>
        <translation>ゲームを解析しています…</translation>
    </message>
    <message numerus="yes">
        <source>Analysing: %n game(s) to go…</source>
        <translation>
            <numerusform>解析中：残り%nゲーム…</numerusform>
        </translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>Analysis waits while a game is open.</source>
        <translation>ゲームを開いている間は解析を止めています。</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>ほかに%n件あります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Another line may have been better than {seat}&apos;s, but the engine is unsure.</source>
        <translation>{seat}にはもっと良い手順があったかもしれませんが、エンジンにも断定できません。</translation>
    </message>
    <message>
        <source>Another program is holding the file.</source>
        <translation>ほかのプログラムがファイルを使用しています。</translation>
    </message>
    <message>
        <source>Another program is using that port.</source>
        <translation>そのポートはほかのプログラムが使っています。</translation>
    </message>
    <message>
        <source>Any line as good as the engine&apos;s counts. One that you miss comes back the next day, and a week later.</source>
        <translation>エンジンの手順と同じくらい良ければ正解です。まちがえた問題は、翌日とその1週間後にもう一度出ます。</translation>
    </message>
    <message>
        <source>Any other game</source>
        <translation>そのほかのゲーム</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>すべての結果</translation>
    </message>
    <message>
        <source>Any role</source>
        <translation>すべての役割</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>全員</translation>
    </message>
    <message>
        <source>Arrows go to what can be played, or with Alt to every piece. Enter plays. M lists all moves.</source>
        <translation>矢印キーで使える駒へ、Altと矢印キーですべての駒へ移動します。Enterで決定します。Mで手の一覧を開きます。</translation>
    </message>
    <message>
        <source>As a table</source>
        <translation>表で編集</translation>
    </message>
    <message>
        <source>As an onlooker saw it</source>
        <translation>観戦者の視点</translation>
    </message>
    <message>
        <source>As in the printed game</source>
        <translation>製品版と同じです</translation>
    </message>
    <message>
        <source>As on the desktop</source>
        <translation>パソコンと同じページ</translation>
    </message>
    <message>
        <source>As {seat} saw it</source>
        <translation>{seat}の視点</translation>
    </message>
    <message>
        <source>Ask to join</source>
        <translation>参加を申し込む</translation>
    </message>
    <message>
        <source>At the desktop</source>
        <translation>このパソコン</translation>
    </message>
    <message>
        <source>At the end of any game, “Same deal” shows its code.</source>
        <translation>コードは、ゲームの終わりに「同じ配札」を押すと表示されます。</translation>
    </message>
    <message>
        <source>At this move</source>
        <translation>この局面</translation>
    </message>
    <message>
        <source>Attempt {number} · {day}</source>
        <translation>{number}回目・{day}</translation>
    </message>
    <message>
        <source>Away from its place</source>
        <translation>今の場所の外</translation>
    </message>
    <message>
        <source>BG Stats play files (*.bgsplay)</source>
        <translation>BG Statsのプレイファイル (*.bgsplay)</translation>
    </message>
    <message>
        <source>Back a move</source>
        <translation>1手戻る</translation>
    </message>
    <message>
        <source>Back a round</source>
        <translation>前のラウンドへ</translation>
    </message>
    <message>
        <source>Back a turn</source>
        <translation>前の手番へ</translation>
    </message>
    <message>
        <source>Background sound</source>
        <translation>環境音</translation>
    </message>
    <message>
        <source>Beat {level} bots</source>
        <translation>「{level}」のボットに勝つ</translation>
    </message>
    <message>
        <source>Best moments</source>
        <translation>見せ場</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>最高得点</translation>
    </message>
    <message>
        <source>Best score: {score}</source>
        <translation>最高得点：{score}</translation>
    </message>
    <message>
        <source>Better: {line}. {reason}</source>
        <translation>推奨手順：{line}。{reason}</translation>
    </message>
    <message>
        <source>Buttons: {buttons}</source>
        <translation>ボタン：{buttons}</translation>
    </message>
    <message numerus="yes">
        <source>By %n point(s).</source>
        <translation>
            <numerusform>%n点差です。</numerusform>
        </translation>
    </message>
    <message>
        <source>By game</source>
        <translation>ゲーム別</translation>
    </message>
    <message>
        <source>By player</source>
        <translation>プレイヤー別</translation>
    </message>
    <message>
        <source>By turn</source>
        <translation>手番ごと</translation>
    </message>
    <message>
        <source>Can be lifted.</source>
        <translation>持ち上げられます。</translation>
    </message>
    <message>
        <source>Can be looked through.</source>
        <translation>中身を見られます。</translation>
    </message>
    <message>
        <source>Can be played: {moves}</source>
        <translation>使えます：{moves}</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Cannot be played</source>
        <translation>再生できません</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>読み込めません</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Categories, with commas between</source>
        <translation>得点の項目（読点で区切ります）</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>チャレンジ</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>Change seats</source>
        <translation>席の交代</translation>
    </message>
    <message>
        <source>Change seats…</source>
        <translation>席の交代…</translation>
    </message>
    <message numerus="yes">
        <source>Changed the name in %n game(s).</source>
        <translation>
            <numerusform>%n件の記録で名前を変更しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>変更…</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Choose a game, or type its name.</source>
        <translation>ゲームを選ぶか、ゲーム名を入力してください。</translation>
    </message>
    <message>
        <source>Choose one, or type any game&apos;s name.</source>
        <translation>一覧にないゲーム名も入力できます。</translation>
    </message>
    <message>
        <source>Choose one.</source>
        <translation>1つ選んでください。</translation>
    </message>
    <message>
        <source>Choose whether the team won or lost.</source>
        <translation>チームの勝敗を選んでください。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選んでください</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Comes in as</source>
        <translation>取り込む名前</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>コメント</translation>
    </message>
    <message>
        <source>Confirm, and go on</source>
        <translation>確認して次へ</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
    <message>
        <source>Cooperative</source>
        <translation>協力</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>枚数</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Copy the details</source>
        <translation>詳細をコピー</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>リンクをコピー</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>盤面を修正</translation>
    </message>
    <message>
        <source>Correction: {what}</source>
        <translation>修正：{what}</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Deal it</source>
        <translation>配る</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Delete this variation?</source>
        <translation>この変化を削除しますか？</translation>
    </message>
    <message>
        <source>Delete this variation…</source>
        <translation>この変化を削除…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>ダイス</translation>
    </message>
    <message>
        <source>Different players</source>
        <translation>参加したプレイヤー</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Drag a place to move it. Click anything to edit it.</source>
        <translation>場所はドラッグで動かせます。クリックすると内容を編集できます。</translation>
    </message>
    <message>
        <source>Drag cubes, pawns, stations and cards to where they really are.</source>
        <translation>コマやカードを、実際にある場所へドラッグしてください。</translation>
    </message>
    <message>
        <source>Drawing the positions…</source>
        <translation>局面を描いています…</translation>
    </message>
    <message>
        <source>Drawn by lot</source>
        <translation>くじで決める</translation>
    </message>
    <message>
        <source>Each phone gets its seat back by itself.</source>
        <translation>スマホは自動で元の席に戻ります。</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>よわい</translation>
    </message>
    <message>
        <source>Edit a logged play</source>
        <translation>プレイ記録の編集</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>編集…</translation>
    </message>
    <message>
        <source>Empty, to score by rounds</source>
        <translation>空欄ならラウンドごとに記録します</translation>
    </message>
    <message>
        <source>Ending your turn</source>
        <translation>手番を終える</translation>
    </message>
    <message>
        <source>Entry {number}: “{entry}” is not of the form key=value.</source>
        <translation>{number}番目の入力「{entry}」が「key=value」の形になっていません。</translation>
    </message>
    <message>
        <source>Every game on the screen counts. Hints, a marked undo, a look at hidden cards, teaching notes and a deal that you have had before are help.</source>
        <translation>画面で遊んだゲームはすべて数えます。ヒント、印のつく「元に戻す」、隠れたカードの確認、遊び方ガイド、前に遊んだことのある配札は「助け」として扱います。</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>全員</translation>
    </message>
    <message>
        <source>Everyone has the same cards today, and the same bots.</source>
        <translation>今日は、だれが遊んでも同じカードと同じボットです。</translation>
    </message>
    <message>
        <source>Everyone is watching</source>
        <translation>全員そろった</translation>
    </message>
    <message>
        <source>Everyone named in a saved game. Plays and wins count finished games.</source>
        <translation>記録に名前のある人の一覧です。プレイ回数と勝利数は、終了したゲームだけを数えます。</translation>
    </message>
    <message>
        <source>Everyone wins or loses together.</source>
        <translation>勝敗は全員で共通です。</translation>
    </message>
    <message>
        <source>Everyone, look back now</source>
        <translation>全員、画面を見てください</translation>
    </message>
    <message>
        <source>Everything shown</source>
        <translation>すべて公開</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>達人</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>CSVに書き出す…</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>CSVに書き出す</translation>
    </message>
    <message>
        <source>Export for BG Stats</source>
        <translation>BG Stats用に書き出す</translation>
    </message>
    <message>
        <source>Export to a folder</source>
        <translation>フォルダーに書き出す</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n game(s).</source>
        <translation>
            <numerusform>%n件の記録を書き出しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Faint lines: the game as played</source>
        <translation>薄い線：実戦</translation>
    </message>
    <message>
        <source>Fern</source>
        <translation>ワカバ</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>絞り込み</translation>
    </message>
    <message>
        <source>Find a better move for {seat} on the board.</source>
        <translation>{seat}のもっと良い手を、盤上で試してみましょう。</translation>
    </message>
    <message>
        <source>Find the best way to go on for {seat}, and play it on the board.</source>
        <translation>{seat}の最善の手順を見つけて、盤上で指してください。</translation>
    </message>
    <message>
        <source>Finish a first game</source>
        <translation>最初のゲームを最後まで遊ぶ</translation>
    </message>
    <message>
        <source>Finish a game on the screen. It is analysed while this screen or the library is open.</source>
        <translation>画面でゲームを最後まで遊んでください。この画面かライブラリを開いている間に解析します。</translation>
    </message>
    <message>
        <source>First game finished</source>
        <translation>最初のゲームを完走</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>スタートプレイヤー</translation>
    </message>
    <message>
        <source>First player now</source>
        <translation>現在のスタートプレイヤー</translation>
    </message>
    <message>
        <source>Follow the table</source>
        <translation>実卓の手順を記録</translation>
    </message>
    <message>
        <source>Followed table</source>
        <translation>実卓の記録</translation>
    </message>
    <message>
        <source>Forward a move</source>
        <translation>1手進む</translation>
    </message>
    <message>
        <source>Forward a round</source>
        <translation>次のラウンドへ</translation>
    </message>
    <message>
        <source>Forward a turn</source>
        <translation>次の手番へ</translation>
    </message>
    <message>
        <source>Free the seat, for another phone or the desktop</source>
        <translation>席を空ける（別のスマホかパソコンで続ける）</translation>
    </message>
    <message>
        <source>From games between bots</source>
        <translation>ボットどうしのゲームから</translation>
    </message>
    <message>
        <source>From move</source>
        <translation>分岐点</translation>
    </message>
    <message>
        <source>From my box</source>
        <translation>手持ちの製品で確認済み</translation>
    </message>
    <message>
        <source>From your box</source>
        <translation>手持ちの製品の内容です</translation>
    </message>
    <message>
        <source>From your own box: {parts}.</source>
        <translation>手持ちの製品の内容：{parts}。</translation>
    </message>
    <message>
        <source>From {low} to {high}</source>
        <translation>{low}から{high}まで</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Game and players</source>
        <translation>ゲームと参加者</translation>
    </message>
    <message>
        <source>Games on screen with at least one bot</source>
        <translation>画面で遊んだゲームのうち、ボットが参加したもの</translation>
    </message>
    <message>
        <source>Games on screen with no bot</source>
        <translation>画面で遊んだゲームのうち、ボットが参加していないもの</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>初級</translation>
    </message>
    <message>
        <source>Getting better</source>
        <translation>上達</translation>
    </message>
    <message>
        <source>Given away</source>
        <translation>落とした分</translation>
    </message>
    <message>
        <source>Given away per turn, game by game</source>
        <translation>1手番で失う勝率の推移</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>用語集</translation>
    </message>
    <message>
        <source>Go back past something that has been revealed? The undo is marked in the record.</source>
        <translation>公開された情報より前に戻しますか？戻したことは記録に残ります。</translation>
    </message>
    <message>
        <source>Going back past something that has been revealed leaves a mark.</source>
        <translation>明かされた情報より前に戻すと、記録に残ります。</translation>
    </message>
    <message>
        <source>Going clockwise</source>
        <translation>時計回りの順</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>つよい</translation>
    </message>
    <message>
        <source>Highest wins</source>
        <translation>高得点が勝ち</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Hint: {reason}</source>
        <translation>ヒント：{reason}</translation>
    </message>
    <message>
        <source>Hints were used</source>
        <translation>ヒントを使った</translation>
    </message>
    <message>
        <source>How many are playing?</source>
        <translation>何人で遊びますか？</translation>
    </message>
    <message>
        <source>How played</source>
        <translation>プレイ形式</translation>
    </message>
    <message>
        <source>How {seat} scored. Click a name for theirs.</source>
        <translation>{seat}の得点の内訳です。名前をクリックすると切り替わります。</translation>
    </message>
    <message>
        <source>If your rulebook says who starts, tap that player instead.</source>
        <translation>説明書にスタートプレイヤーの決め方があれば、その人をタップしてください。</translation>
    </message>
    <message>
        <source>Import games</source>
        <translation>記録を取り込む</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n game(s).</source>
        <translation>
            <numerusform>%n件の記録を取り込みました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>取り込む…</translation>
    </message>
    <message>
        <source>In the game: {line}.</source>
        <translation>実戦の手順：{line}。</translation>
    </message>
    <message>
        <source>In the rules</source>
        <translation>ルール本文</translation>
    </message>
    <message>
        <source>In the statistics, a seat counts only for whoever holds it for three quarters of the game.</source>
        <translation>統計では、ゲームの4分の3以上を担当した人にだけ、その席の結果を数えます。</translation>
    </message>
    <message>
        <source>In your place</source>
        <translation>あなたの席で</translation>
    </message>
    <message>
        <source>Inaccuracies</source>
        <translation>疑問手</translation>
    </message>
    <message>
        <source>Inaccuracy: the risk of losing was small, and {seat} made it much greater.</source>
        <translation>疑問手：小さかった負けの危険を、{seat}が大きく増やしました。</translation>
    </message>
    <message>
        <source>Inaccuracy: {seat} gave away {loss}.</source>
        <translation>疑問手：{seat}は勝率を{loss}落としました。</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>傾向</translation>
    </message>
    <message>
        <source>Iris</source>
        <translation>アヤメ</translation>
    </message>
    <message>
        <source>Is the same person as</source>
        <translation>統合先の名前</translation>
    </message>
    <message>
        <source>It could not be saved. {cause}</source>
        <translation>保存できませんでした。{cause}</translation>
    </message>
    <message>
        <source>It had not ended after {count} moves.</source>
        <translation>{count}手たっても終わりませんでした。</translation>
    </message>
    <message numerus="yes">
        <source>It has %n problem(s). The first: {fault}</source>
        <translation>
            <numerusform>問題が%n件あります。最初の問題：{fault}</numerusform>
        </translation>
    </message>
    <message>
        <source>It has changed since it was analysed.</source>
        <translation>解析したあとで内容が変わっています。</translation>
    </message>
    <message>
        <source>It has more players than the limit of 100.</source>
        <translation>人数が上限の100人を超えています。</translation>
    </message>
    <message>
        <source>It has no one point, but it wins more often when the game is played on.</source>
        <translation>決め手は一つではありませんが、先まで進めるとこちらの方がよく勝ちます。</translation>
    </message>
    <message>
        <source>It holds no pack.</source>
        <translation>中にパックがありません。</translation>
    </message>
    <message>
        <source>It is a logged play, which has a result but no moves.</source>
        <translation>手入力したプレイ記録には結果だけがあり、手順はありません。</translation>
    </message>
    <message>
        <source>It is a table-aid session, which has no position.</source>
        <translation>卓上サポートの記録なので、局面はありません。</translation>
    </message>
    <message>
        <source>It is damaged, or is not JSON: {detail}</source>
        <translation>ファイルが壊れているか、JSONではありません：{detail}</translation>
    </message>
    <message>
        <source>It is damaged, or is not a pack from My box.</source>
        <translation>壊れているか、「手持ちの製品」で保存したパックではありません。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>ファイルが空です。</translation>
    </message>
    <message>
        <source>It is judged as soon as a draw, a roll or another player comes next.</source>
        <translation>カードやタイルを引く、ダイスを振る、またはほかのプレイヤーが動くところまで進むと、判定します。</translation>
    </message>
    <message>
        <source>It is larger than the limit of 30 MB and 60 megapixels.</source>
        <translation>上限（30MB、6000万画素）を超えています。</translation>
    </message>
    <message>
        <source>It is nested more deeply than the limit of 100 levels.</source>
        <translation>入れ子の深さが上限の100段を超えています。</translation>
    </message>
    <message>
        <source>It is not UTF-8 text. If you edited it, save it again as UTF-8.</source>
        <translation>UTF-8のテキストではありません。編集した場合は、UTF-8で保存し直してください。</translation>
    </message>
    <message>
        <source>It is not a BG Stats file, or is damaged: {detail}</source>
        <translation>BG Statsのファイルではないか、壊れています：{detail}</translation>
    </message>
    <message>
        <source>It is not a CSV of the library&apos;s, which has the columns {columns}.</source>
        <translation>ライブラリのCSVではありません。必要な列は{columns}です。</translation>
    </message>
    <message>
        <source>It is not a file.</source>
        <translation>ファイルではありません。</translation>
    </message>
    <message>
        <source>It is not a picture that can be read. Save it as JPEG or PNG.</source>
        <translation>読み込める画像ではありません。JPEGかPNGで保存してください。</translation>
    </message>
    <message>
        <source>It is not a saved game, or is damaged: {detail}</source>
        <translation>保存されたゲームではないか、壊れています：{detail}</translation>
    </message>
    <message>
        <source>It is not one of this computer&apos;s addresses.</source>
        <translation>このパソコンのアドレスではありません。</translation>
    </message>
    <message>
        <source>It is not the name of a picture. Choose the photograph in My box.</source>
        <translation>画像の名前ではありません。写真は「手持ちの製品」で選んでください。</translation>
    </message>
    <message>
        <source>It is not valid TOML: {detail}</source>
        <translation>TOMLとして正しくありません：{detail}</translation>
    </message>
    <message>
        <source>It is open in another window. Close it there, and try again.</source>
        <translation>別のウィンドウで開かれています。そちらを閉じてから、もう一度お試しください。</translation>
    </message>
    <message>
        <source>It is the saved game itself. Give the page another name.</source>
        <translation>これは保存したゲームのファイルです。ページには別の名前を付けてください。</translation>
    </message>
    <message>
        <source>It is what was played in the game.</source>
        <translation>実戦と同じ手順です。</translation>
    </message>
    <message>
        <source>It must be a table of fields, between curly brackets.</source>
        <translation>波かっこで囲んだ項目の表にしてください。</translation>
    </message>
    <message>
        <source>It must be from {low} to {high}, not {total}.</source>
        <translation>{low}から{high}までにしてください（{total}になっています）。</translation>
    </message>
    <message>
        <source>It must be one of: {allowed}.</source>
        <translation>次のいずれかを指定してください：{allowed}。</translation>
    </message>
    <message>
        <source>It names no game.</source>
        <translation>ゲーム名がありません。</translation>
    </message>
    <message>
        <source>It needs {low} to {high} entries, not {count}.</source>
        <translation>項目は{low}～{high}個必要ですが、{count}個あります。</translation>
    </message>
    <message>
        <source>It was played under rules revision {found}, which needs a newer version.</source>
        <translation>ルール第{found}版で遊ばれた記録です。開くには新しいバージョンが必要です。</translation>
    </message>
    <message>
        <source>Its notes, and the variations that branch from it, go too.</source>
        <translation>この変化のメモと、ここから分かれた変化も削除されます。</translation>
    </message>
    <message>
        <source>Its pack is faulty. {cause}</source>
        <translation>記録内のパックに誤りがあります。{cause}</translation>
    </message>
    <message numerus="yes">
        <source>Its play has %n row(s), but “Players” says {count}.</source>
        <translation>
            <numerusform>このプレイは%n行ですが、「人数」は{count}です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its result does not fit its players.</source>
        <translation>結果がプレイヤーの人数と合いません。</translation>
    </message>
    <message>
        <source>Its “handovers” do not fit its seats and moves.</source>
        <translation>「handovers」が、席や手の数と合いません。</translation>
    </message>
    <message>
        <source>Just watch</source>
        <translation>観戦する</translation>
    </message>
    <message>
        <source>Kai</source>
        <translation>カイ</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>大</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>特大</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>最後に遊んだ日</translation>
    </message>
    <message>
        <source>Last third</source>
        <translation>終盤</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>遊びながら覚える</translation>
    </message>
    <message>
        <source>Leave it out of the statistics</source>
        <translation>統計に含めない</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Level on everything, so the win is shared.</source>
        <translation>すべて同点のため、勝利を分け合います。</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>ライブラリ</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>ライセンス</translation>
    </message>
    <message>
        <source>Lift it</source>
        <translation>持ち上げる</translation>
    </message>
    <message>
        <source>Lifted.</source>
        <translation>持ち上げています。</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>Log a play</source>
        <translation>プレイを記録する</translation>
    </message>
    <message>
        <source>Log a play…</source>
        <translation>プレイを記録…</translation>
    </message>
    <message>
        <source>Logged play</source>
        <translation>手入力</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>見る</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>敗北</translation>
    </message>
    <message numerus="yes">
        <source>Lost after %n turn(s)</source>
        <translation>
            <numerusform>%nターンで敗北</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost, {score}</source>
        <translation>敗北（{score}）</translation>
    </message>
    <message>
        <source>Lowest wins</source>
        <translation>低得点が勝ち</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>運</translation>
    </message>
    <message>
        <source>Luck, {change} for {seat}: {came}</source>
        <translation>{came}（{seat}の運 {change}）</translation>
    </message>
    <message>
        <source>Luck, {change}: {came}</source>
        <translation>{came}（運 {change}）</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Map {number}</source>
        <translation>マップ{number}</translation>
    </message>
    <message>
        <source>Mean score</source>
        <translation>平均得点</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中級</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>統合する</translation>
    </message>
    <message>
        <source>Merge {name}</source>
        <translation>「{name}」を統合</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>統合…</translation>
    </message>
    <message>
        <source>Middle third</source>
        <translation>中盤</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>時間（分）</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>不正解</translation>
    </message>
    <message>
        <source>Missed win: {seat} had the game in hand, and gave away {loss}.</source>
        <translation>勝ち逃し：{seat}には確実な勝ちがありましたが、勝率を{loss}落としました。</translation>
    </message>
    <message>
        <source>Missed win: {seat} had the game in hand.</source>
        <translation>勝ち逃し：{seat}には確実な勝ちがありました。</translation>
    </message>
    <message>
        <source>Missed wins</source>
        <translation>勝ち逃し</translation>
    </message>
    <message>
        <source>Mistake: {seat} gave away {loss}.</source>
        <translation>悪手：{seat}は勝率を{loss}落としました。</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>悪手</translation>
    </message>
    <message>
        <source>More</source>
        <translation>詳しく</translation>
    </message>
    <message>
        <source>More than one is called “{text}”.</source>
        <translation>「{text}」という名前のものが複数あります。</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>その他…</translation>
    </message>
    <message>
        <source>Most played</source>
        <translation>よく遊ぶゲーム</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message numerus="yes">
        <source>Move %n game(s) to the trash?</source>
        <translation>
            <numerusform>%n件の記録をごみ箱に移しますか？</numerusform>
        </translation>
    </message>
    <message>
        <source>Move it earlier</source>
        <translation>順番を前へ</translation>
    </message>
    <message>
        <source>Move it later</source>
        <translation>順番を後ろへ</translation>
    </message>
    <message>
        <source>Move to the trash</source>
        <translation>ごみ箱に移す</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上へ</translation>
    </message>
    <message>
        <source>Move {number} of {count}</source>
        <translation>{number}手目／全{count}手</translation>
    </message>
    <message>
        <source>Move {number} · {finding}</source>
        <translation>{number}手目・{finding}</translation>
    </message>
    <message>
        <source>Move {number}: {cause}</source>
        <translation>{number}手目：{cause}</translation>
    </message>
    <message>
        <source>Move {number}: {note}</source>
        <translation>{number}手目：{note}</translation>
    </message>
    <message numerus="yes">
        <source>Moved %n game(s) to the trash.</source>
        <translation>
            <numerusform>%n件の記録をごみ箱に移しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>消音</translation>
    </message>
    <message>
        <source>My box</source>
        <translation>手持ちの製品</translation>
    </message>
    <message numerus="yes">
        <source>My box lists %n more.</source>
        <translation>
            <numerusform>ほか%n件は「手持ちの製品」で確認できます。</numerusform>
        </translation>
    </message>
    <message>
        <source>My box&apos;s figures</source>
        <translation>手持ちの製品の数値</translation>
    </message>
    <message>
        <source>My box…</source>
        <translation>手持ちの製品…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Name this variation</source>
        <translation>この変化に名前を付ける</translation>
    </message>
    <message>
        <source>Names are optional, and every tool on the left works by itself.</source>
        <translation>名前は省略できます。左のツールは、どれも単独で使えます。</translation>
    </message>
    <message>
        <source>Names, going clockwise</source>
        <translation>名前（時計回りに）</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>ネットワーク</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新しいゲーム</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>New to this game?</source>
        <translation>初めて遊びますか？</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>次の悪手</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>次の問題</translation>
    </message>
    <message>
        <source>No</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>No clear change between your earlier and later games.</source>
        <translation>以前と最近のゲームで、はっきりした差はありません。</translation>
    </message>
    <message>
        <source>No finished game matches. Finish one, or log a past play.</source>
        <translation>条件に合う終了済みのゲームがありません。最後まで遊ぶか、過去のプレイを記録してください。</translation>
    </message>
    <message>
        <source>No game matches</source>
        <translation>条件に合う記録がありません</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>まだ記録がありません</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>制限なし</translation>
    </message>
    <message>
        <source>No secrets are showing.</source>
        <translation>秘密の情報は表示されていません。</translation>
    </message>
    <message>
        <source>No stand-in is left.</source>
        <translation>代用データは残っていません。</translation>
    </message>
    <message>
        <source>No such bot can play this game.</source>
        <translation>このゲームでは、そのボットを使えません。</translation>
    </message>
    <message>
        <source>No turning point has been found.</source>
        <translation>勝負の分かれ目は見つかっていません。</translation>
    </message>
    <message>
        <source>No winner</source>
        <translation>勝者なし</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>グループを解除</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Normal bots play {count} games</source>
        <translation>ふつうのボットが{count}回プレイ</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未接続</translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>統計対象外</translation>
    </message>
    <message>
        <source>Not recorded</source>
        <translation>記録なし</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>保存できていません</translation>
    </message>
    <message>
        <source>Not that, please.</source>
        <translation>それはやめてください。</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>未達成</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Nothing can be corrected just now. Finish this step, or undo.</source>
        <translation>いまは修正できません。この処理を終えるか、元に戻してください。</translation>
    </message>
    <message>
        <source>Nothing entered</source>
        <translation>未入力</translation>
    </message>
    <message>
        <source>Nothing is entered yet. Press “Add”, or “As a table” to paste from a spreadsheet.</source>
        <translation>まだ何も入力されていません。「追加」を押すか、「表で編集」で表計算ソフトから貼り付けてください。</translation>
    </message>
    <message>
        <source>Nothing matches. Try a shorter word, in English or Japanese.</source>
        <translation>見つかりませんでした。日本語か英語の、短い言葉で試してください。</translation>
    </message>
    <message>
        <source>Nothing to show yet</source>
        <translation>まだ表示できるものがありません</translation>
    </message>
    <message>
        <source>Nothing was clearly better than {seat}&apos;s turn.</source>
        <translation>{seat}のこの手番に、はっきり勝る手は見つかりませんでした。</translation>
    </message>
    <message>
        <source>Nothing was entered.</source>
        <translation>何も入力されませんでした。</translation>
    </message>
    <message>
        <source>Numbers, with spaces between</source>
        <translation>数字を空白で区切って入力</translation>
    </message>
    <message>
        <source>On a phone</source>
        <translation>スマホで参加中</translation>
    </message>
    <message>
        <source>On screen</source>
        <translation>画面でプレイ</translation>
    </message>
    <message>
        <source>On the desktop: {question}</source>
        <translation>パソコンで入力してください：{question}</translation>
    </message>
    <message>
        <source>One file that opens in a phone&apos;s browser, with the board, the chart, verdicts, notes and variations.</source>
        <translation>盤面、グラフ、判定、メモ、変化を、スマホのブラウザーで開ける1つのファイルにまとめます。</translation>
    </message>
    <message numerus="yes">
        <source>Only %n game(s) so far. Expect these figures to change a lot.</source>
        <translation>
            <numerusform>まだ%nゲームだけなので、数値は今後大きく変わります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Only a finished game can go to BG Stats.</source>
        <translation>BG Statsに送れるのは、終了したゲームだけです。</translation>
    </message>
    <message>
        <source>Only a game that people play on screen can be hosted.</source>
        <translation>人が画面上で遊ぶゲームだけを配信できます。</translation>
    </message>
    <message>
        <source>Only what the card shows. What it does is chosen in the other fields.</source>
        <translation>カードに表示する文です。実際の効果はほかの項目で選びます。</translation>
    </message>
    <message>
        <source>Only {seat}&apos;s turns have verdicts.</source>
        <translation>判定が付くのは{seat}の手番だけです。</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>ゲームを開く</translation>
    </message>
    <message>
        <source>Open the aid</source>
        <translation>卓上サポートを開く</translation>
    </message>
    <message>
        <source>Opening third</source>
        <translation>序盤</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Option “{key}” cannot be “{value}”. Choose from: {allowed}.</source>
        <translation>オプション「{key}」に「{value}」は指定できません。選べるのは{allowed}です。</translation>
    </message>
    <message>
        <source>Option “{key}” gives “{value}” to two seats.</source>
        <translation>オプション「{key}」で「{value}」が2つの席に指定されています。</translation>
    </message>
    <message>
        <source>Option “{key}” needs one entry for each of the {count} seats.</source>
        <translation>オプション「{key}」には、{count}席それぞれの値が必要です。</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>省略できます</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>オレンジ</translation>
    </message>
    <message>
        <source>Other role</source>
        <translation>その他の役割</translation>
    </message>
    <message>
        <source>Otto</source>
        <translation>オットー</translation>
    </message>
    <message>
        <source>Our stand-in: compare it with your box</source>
        <translation>代用データです。手持ちの製品と見比べてください</translation>
    </message>
    <message>
        <source>Our stand-ins: {parts}.</source>
        <translation>独自の代用データ：{parts}。</translation>
    </message>
    <message>
        <source>Packs (*.bgpack *.toml)</source>
        <translation>パック (*.bgpack *.toml)</translation>
    </message>
    <message>
        <source>Packs with their pictures (*.bgpack)</source>
        <translation>画像入りのパック (*.bgpack)</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>Passed: {seats}</source>
        <translation>パス済み：{seats}</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Paste rows from a spreadsheet at the cursor, or in the last row to add them. Select everything first to replace the deck, or to copy it with its headings.</source>
        <translation>表計算ソフトの行をカーソルの位置に貼り付けられます。最後の行に貼ると追加になります。すべて選択しておくと、全体の置き換えや見出しつきのコピーができます。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>一時停止中です。</translation>
    </message>
    <message>
        <source>People only</source>
        <translation>ボットなし</translation>
    </message>
    <message>
        <source>Permission was denied, or the folder is read-only.</source>
        <translation>アクセスが拒否されたか、フォルダーが読み取り専用です。</translation>
    </message>
    <message>
        <source>Personal best! It was {best}.</source>
        <translation>自己ベストです！これまでは{best}点でした。</translation>
    </message>
    <message numerus="yes">
        <source>Personal best: a win in %n turn(s).</source>
        <translation>
            <numerusform>自己ベストの%nターンで勝ちました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Phones cannot join at {address}, port {port}. {cause}</source>
        <translation>{address}のポート{port}では参加を受け付けられません。{cause}</translation>
    </message>
    <message>
        <source>Phones cannot reach this address. Connect this computer to the Wi-Fi, and choose its network.</source>
        <translation>このアドレスにはスマホから接続できません。パソコンをWi-Fiにつなぎ、そのネットワークを選んでください。</translation>
    </message>
    <message>
        <source>Photograph…</source>
        <translation>写真…</translation>
    </message>
    <message>
        <source>Physical</source>
        <translation>実卓</translation>
    </message>
    <message>
        <source>Pick a seat</source>
        <translation>席を選んでください</translation>
    </message>
    <message>
        <source>Pick at random</source>
        <translation>ランダムに決める</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>画像 (*.png)</translation>
    </message>
    <message>
        <source>Pictures ({patterns})</source>
        <translation>画像 ({patterns})</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>駒</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>ピンク</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ番号</translation>
    </message>
    <message>
        <source>Play ID</source>
        <translation>プレイID</translation>
    </message>
    <message>
        <source>Play against easy bots, while short notes show you what to do.</source>
        <translation>短いガイドを読みながら、弱めのボットと対戦できます。</translation>
    </message>
    <message>
        <source>Play from phones</source>
        <translation>スマホで遊ぶ</translation>
    </message>
    <message>
        <source>Play it out</source>
        <translation>最後まで試す</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>プレイする</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>この局面からプレイ</translation>
    </message>
    <message>
        <source>Play on screen</source>
        <translation>画面で遊ぶ</translation>
    </message>
    <message>
        <source>Play on…</source>
        <translation>ここからプレイ…</translation>
    </message>
    <message>
        <source>Play the hint</source>
        <translation>ヒントどおりにする</translation>
    </message>
    <message>
        <source>Play this deal again</source>
        <translation>この配札でもう一度</translation>
    </message>
    <message>
        <source>Play through</source>
        <translation>自動再生</translation>
    </message>
    <message>
        <source>Play today&apos;s deal</source>
        <translation>今日の配札で遊ぶ</translation>
    </message>
    <message>
        <source>Play with a bot as your team-mate, while short notes show you what to do.</source>
        <translation>短いガイドを読みながら、ボットと協力して遊べます。</translation>
    </message>
    <message>
        <source>Play {number}: {cause}</source>
        <translation>{number}件目のプレイ：{cause}</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>実際の手</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>担当</translation>
    </message>
    <message>
        <source>Played from {first} to {last}.</source>
        <translation>プレイ日は{first}～{last}です。</translation>
    </message>
    <message>
        <source>Played out {count} times, the engine&apos;s line won {better} and the bot&apos;s {played}.</source>
        <translation>最後まで{count}回試すと、エンジンの手順は{better}勝、ボットの手順は{played}勝でした。</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>プレイヤー{number}</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>人数</translation>
    </message>
    <message>
        <source>Playing alone.</source>
        <translation>1人プレイです。</translation>
    </message>
    <message>
        <source>Playing it now…</source>
        <translation>プレイ中…</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>プレイ回数</translation>
    </message>
    <message>
        <source>Plays and wins by month</source>
        <translation>月ごとのプレイ回数と勝利数</translation>
    </message>
    <message>
        <source>Plays by month</source>
        <translation>月ごとのプレイ回数</translation>
    </message>
    <message>
        <source>Point at a line to see it. Click to play it.</source>
        <translation>手順を指すと盤に表示し、クリックするとその手順を進めます。</translation>
    </message>
    <message>
        <source>Point of view</source>
        <translation>視点</translation>
    </message>
    <message>
        <source>Point the camera of a phone that has BG Stats at the code, to add this play.</source>
        <translation>BG Statsが入ったスマートフォンのカメラでコードを読み取ると、このプレイを追加できます。</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫</translation>
    </message>
    <message numerus="yes">
        <source>Put the old name back in %n game(s).</source>
        <translation>
            <numerusform>%n件のゲームで名前を元に戻しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle {number} · {difficulty}</source>
        <translation>問題{number}・{difficulty}</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>問題</translation>
    </message>
    <message numerus="yes">
        <source>Quickest win: %n turn(s)</source>
        <translation>
            <numerusform>最短勝利：%nターン</numerusform>
        </translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>達成</translation>
    </message>
    <message>
        <source>Reached with help</source>
        <translation>助けありで達成</translation>
    </message>
    <message>
        <source>Read about this in the rules (F1)</source>
        <translation>ルールの該当箇所を開きます（F1）</translation>
    </message>
    <message>
        <source>Read it from your own box. You are asked only once.</source>
        <translation>お手持ちの製品を見て入力してください。入力は最初の1回だけです。</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>ファイルを読み込んでいます…</translation>
    </message>
    <message>
        <source>Reading the library…</source>
        <translation>ライブラリを読み込んでいます…</translation>
    </message>
    <message>
        <source>Ready for stronger rivals? Try {level} bots.</source>
        <translation>次は「{level}」のボットに挑戦してみませんか？</translation>
    </message>
    <message>
        <source>Ready to look</source>
        <translation>画面を見る</translation>
    </message>
    <message>
        <source>Record the result</source>
        <translation>結果を記録する</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>動きを減らす</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>用語とカード</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>断る</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>もう一度遊ぶ</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>退出させる</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Remove the photograph</source>
        <translation>写真を外す</translation>
    </message>
    <message>
        <source>Remove this layout</source>
        <translation>この配置を削除</translation>
    </message>
    <message>
        <source>Remove this map</source>
        <translation>このマップを削除</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>{name}を削除</translation>
    </message>
    <message>
        <source>Remove “{name}”, and all that was entered for it?</source>
        <translation>「{name}」と、そのマップに入力した内容をすべて削除しますか？</translation>
    </message>
    <message>
        <source>Rename this game</source>
        <translation>記録の名前を変更</translation>
    </message>
    <message>
        <source>Rename {name}</source>
        <translation>「{name}」の名前を変更</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>名前を変更…</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>並べ替え</translation>
    </message>
    <message>
        <source>Replace all that was entered in this pack with our components?</source>
        <translation>このパックに入力した内容をすべて、最初の内容に置き換えますか？</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>総評</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Return to the game</source>
        <translation>ゲームに戻る</translation>
    </message>
    <message>
        <source>Return to the table aid</source>
        <translation>卓上サポートに戻る</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>役割</translation>
    </message>
    <message numerus="yes">
        <source>Roll %n (die|dice)</source>
        <translation>
            <numerusform>ダイスを%n個振る</numerusform>
        </translation>
    </message>
    <message>
        <source>Rosa</source>
        <translation>ローザ</translation>
    </message>
    <message>
        <source>Roster</source>
        <translation>プレイヤー名簿</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>ラウンド</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>ラウンド{number}</translation>
    </message>
    <message>
        <source>Row {number} has more cells than there are headings.</source>
        <translation>{number}行目のセルが見出しより多くなっています。</translation>
    </message>
    <message>
        <source>Row {number}: {cause}</source>
        <translation>{number}行目：{cause}</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Same deal</source>
        <translation>同じ配札</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>コピーを保存</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>コピーを保存…</translation>
    </message>
    <message>
        <source>Save a pack</source>
        <translation>パックを保存</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>画像を保存</translation>
    </message>
    <message>
        <source>Save a picture…</source>
        <translation>画像を保存…</translation>
    </message>
    <message>
        <source>Save a play file…</source>
        <translation>プレイファイルを保存…</translation>
    </message>
    <message>
        <source>Save as one file, to give to a friend…</source>
        <translation>友だちに渡せる1つのファイルに保存…</translation>
    </message>
    <message>
        <source>Save as text</source>
        <translation>テキストで保存</translation>
    </message>
    <message>
        <source>Save as text…</source>
        <translation>テキストで保存…</translation>
    </message>
    <message>
        <source>Saved as {file} ({size} MB).</source>
        <translation>{file}に保存しました（{size} MB）。</translation>
    </message>
    <message>
        <source>Saved as {file}. Your friend drops it on their window.</source>
        <translation>{file}に保存しました。受け取った人は、ウィンドウにドロップすれば使えます。</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>保存したゲーム</translation>
    </message>
    <message>
        <source>Saved games (*.bgq)</source>
        <translation>保存したゲーム (*.bgq)</translation>
    </message>
    <message>
        <source>Saved games, BG Stats files and CSV (*.bgq *.json *.bgsplay *.csv)</source>
        <translation>保存されたゲーム、BG Statsのファイル、CSV (*.bgq *.json *.bgsplay *.csv)</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Say once who is here, for every game.</source>
        <translation>参加者を一度選べば、どのゲームでも使えます。</translation>
    </message>
    <message>
        <source>Scan this with a phone on the same Wi-Fi, pick a seat, and admit it here.</source>
        <translation>同じWi-Fiのスマホでコードを読み取って席を選び、ここで参加を許可してください。</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>Score any other game</source>
        <translation>ほかのゲームの得点をつける</translation>
    </message>
    <message>
        <source>Score pad</source>
        <translation>スコアパッド</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>得点表</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>スコアボード</translation>
    </message>
    <message>
        <source>Scores over time</source>
        <translation>得点の推移</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>勝敗の決め方</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Search by player, title, place, date or result</source>
        <translation>名前、タイトル、場所、日付、結果で検索</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>席順</translation>
    </message>
    <message>
        <source>Seat {number}</source>
        <translation>{number}番目の席</translation>
    </message>
    <message>
        <source>See the table</source>
        <translation>盤面を見る</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Seed {number}: {cause}</source>
        <translation>シード{number}：{cause}</translation>
    </message>
    <message>
        <source>Select a game</source>
        <translation>記録を選んでください</translation>
    </message>
    <message>
        <source>Send to BG Stats</source>
        <translation>BG Statsに送る</translation>
    </message>
    <message>
        <source>Send to BG Stats…</source>
        <translation>BG Statsに送る…</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>局面を作る</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>準備</translation>
    </message>
    <message numerus="yes">
        <source>Setting up for %n player(s)</source>
        <translation>
            <numerusform>%n人で遊ぶ準備</numerusform>
        </translation>
    </message>
    <message>
        <source>Setting up…</source>
        <translation>準備しています…</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Share as a web page</source>
        <translation>ウェブページで共有</translation>
    </message>
    <message>
        <source>Share as a web page…</source>
        <translation>ウェブページで共有…</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>答えを見る</translation>
    </message>
    <message>
        <source>Show the better line</source>
        <translation>推奨手順を見る</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>面の数</translation>
    </message>
    <message>
        <source>Since your last turn</source>
        <translation>前の手番からの動き</translation>
    </message>
    <message>
        <source>Skip the animation</source>
        <translation>アニメーションを飛ばす</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>遅い</translation>
    </message>
    <message>
        <source>So far at this size and difficulty: {wins} won, {losses} lost.</source>
        <translation>この人数と難易度では、これまで{wins}勝{losses}敗です。</translation>
    </message>
    <message>
        <source>So few games show only a gross imbalance.</source>
        <translation>回数が少ないため、わかるのは大きな偏りだけです。</translation>
    </message>
    <message>
        <source>Solve the next</source>
        <translation>次の問題を解く</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>正解</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>正解です！</translation>
    </message>
    <message>
        <source>Some of the table aid&apos;s entries do not fit this game, and were left out.</source>
        <translation>卓上サポートの入力のうち、このゲームに合わないものは引き継ぎませんでした。</translation>
    </message>
    <message>
        <source>Someone at the table has that name.</source>
        <translation>同じ名前のプレイヤーがいます。</translation>
    </message>
    <message>
        <source>Something else changed this game&apos;s file, so your game is now saved as a copy.</source>
        <translation>このゲームのファイルが外部で変更されたため、以後はコピーとして保存します。</translation>
    </message>
    <message>
        <source>Something unexpected went wrong</source>
        <translation>予期しないエラーが発生しました</translation>
    </message>
    <message>
        <source>Something unexpected went wrong again: {detail}</source>
        <translation>予期しないエラーがまた発生しました：{detail}</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>サウンド</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>再生速度</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>表計算ファイル (*.csv)</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Start again from our components</source>
        <translation>最初の内容からやり直す</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>準備しています…</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>統計</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>Stop the notes</source>
        <translation>ガイドを終了</translation>
    </message>
    <message>
        <source>Stop trying</source>
        <translation>検討をやめる</translation>
    </message>
    <message>
        <source>Stop using phones</source>
        <translation>スマホの使用をやめる</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>再生をやめる</translation>
    </message>
    <message>
        <source>Table aid</source>
        <translation>卓上サポート</translation>
    </message>
    <message>
        <source>Table-aid sessions, followed tables and logged plays</source>
        <translation>卓上サポート、実卓の記録、手入力したプレイ</translation>
    </message>
    <message numerus="yes">
        <source>Take back the %n game(s) last imported?</source>
        <translation>
            <numerusform>最後に取り込んだ%n件を取り消しますか？</numerusform>
        </translation>
    </message>
    <message>
        <source>Take it on</source>
        <translation>挑戦する</translation>
    </message>
    <message>
        <source>Talk</source>
        <translation>話しかける</translation>
    </message>
    <message>
        <source>Tap a lit place, or hold a piece to read it.</source>
        <translation>光っている場所をタップしてください。長押しで説明が出ます。</translation>
    </message>
    <message>
        <source>Target: {moves}</source>
        <translation>置けます：{moves}</translation>
    </message>
    <message>
        <source>Teaching notes</source>
        <translation>遊び方ガイド</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>チーム</translation>
    </message>
    <message>
        <source>Team {name}</source>
        <translation>チーム{name}</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>説明文</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>テキストファイル (*.txt)</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字の大きさ</translation>
    </message>
    <message>
        <source>That deal is for {game}.</source>
        <translation>その配札は{game}のものです。</translation>
    </message>
    <message>
        <source>That deal needs a newer version.</source>
        <translation>その配札には新しいバージョンが必要です。</translation>
    </message>
    <message>
        <source>That deal was made with an owner&apos;s pack. Ask for the pack, and choose it here.</source>
        <translation>その配札は編集されたパックで作られています。パックをもらって、ここで選んでください。</translation>
    </message>
    <message>
        <source>That gives away about {now}, against {then} in the game. There is still something better.</source>
        <translation>その手の損失は約{now}です（実戦は{then}）。もっと良い手があります。</translation>
    </message>
    <message>
        <source>That is not a deal&apos;s code. Check it letter by letter.</source>
        <translation>配札コードではありません。1文字ずつ確かめてください。</translation>
    </message>
    <message>
        <source>That is not this seat&apos;s to do just now.</source>
        <translation>この席は、今その操作をできません。</translation>
    </message>
    <message>
        <source>That is what was played. There is something better.</source>
        <translation>それは実戦と同じ手です。もっと良い手があります。</translation>
    </message>
    <message>
        <source>That may be as good as the best line. The engine is unsure.</source>
        <translation>最善手順と同じくらい良いかもしれません。エンジンにも断定できません。</translation>
    </message>
    <message>
        <source>That port is not allowed.</source>
        <translation>そのポートを使う権限がありません。</translation>
    </message>
    <message>
        <source>That seat is taken.</source>
        <translation>その席は埋まっています。</translation>
    </message>
    <message numerus="yes">
        <source>The %n most frequent players</source>
        <translation>
            <numerusform>よく遊ぶプレイヤー上位%n人</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n most played games</source>
        <translation>
            <numerusform>よく遊ぶゲーム上位%n件</numerusform>
        </translation>
    </message>
    <message>
        <source>The Help menu brings them back.</source>
        <translation>「ヘルプ」メニューから再開できます。</translation>
    </message>
    <message numerus="yes">
        <source>The best so far is a win in %n turn(s).</source>
        <translation>
            <numerusform>自己ベストは%nターンでの勝利です。</numerusform>
        </translation>
    </message>
    <message>
        <source>The best so far is {best}.</source>
        <translation>自己ベストは{best}点です。</translation>
    </message>
    <message>
        <source>The better line: {reason}</source>
        <translation>推奨手順：{reason}</translation>
    </message>
    <message>
        <source>The chance of winning is estimated without the hidden cards.</source>
        <translation>勝率は、非公開の情報を使わずに見積もっています。</translation>
    </message>
    <message>
        <source>The code to scan</source>
        <translation>読み取り用のQRコード</translation>
    </message>
    <message>
        <source>The comma in the score “{text}” could mean two things.</source>
        <translation>得点「{text}」のカンマが、桁区切りか小数点かわかりません。</translation>
    </message>
    <message>
        <source>The comments are too long for the code. The play file and the copied link have them.</source>
        <translation>コメントが長いため、コードには含まれません。プレイファイルとコピーしたリンクには含まれます。</translation>
    </message>
    <message>
        <source>The correction “{move}” cannot be made here.</source>
        <translation>ここでは「{move}」という修正はできません。</translation>
    </message>
    <message>
        <source>The date “{text}” could be any of {days}.</source>
        <translation>日付「{text}」は、{days}のどれとも読めます。</translation>
    </message>
    <message>
        <source>The details are kept in {file}.</source>
        <translation>詳しい内容は「{file}」に記録しました。</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>ディスクの空きがありません。</translation>
    </message>
    <message>
        <source>The engine does not judge this part of the set-up.</source>
        <translation>準備のこの部分は、エンジンの評価の対象外です。</translation>
    </message>
    <message>
        <source>The engine has found no mistake of yours.</source>
        <translation>エンジンは悪手を見つけていません。</translation>
    </message>
    <message>
        <source>The engine learnt on other components, so its figures are less sure.</source>
        <translation>エンジンは別のコンポーネントで学習したため、数値の確かさは下がります。</translation>
    </message>
    <message>
        <source>The engine&apos;s line is numbered on the board.</source>
        <translation>エンジンの手順を、盤上に番号で示しています。</translation>
    </message>
    <message>
        <source>The engine&apos;s line: {line}.</source>
        <translation>エンジンの手順：{line}。</translation>
    </message>
    <message>
        <source>The figure is used now, but could not be kept for later. {cause}</source>
        <translation>この数値は今回は使えますが、次回のために保存できませんでした。{cause}</translation>
    </message>
    <message>
        <source>The figures go in groups of {size}.</source>
        <translation>数値は{size}個ずつの組にしてください。</translation>
    </message>
    <message>
        <source>The game as played</source>
        <translation>実戦の手順</translation>
    </message>
    <message>
        <source>The game could not be saved in {folder}. {cause} You can play on, and save a copy elsewhere.</source>
        <translation>{folder}にゲームを保存できませんでした。{cause}プレイは続けられます。別の場所にコピーを保存することもできます。</translation>
    </message>
    <message>
        <source>The game has moved on since then.</source>
        <translation>その間にゲームが進みました。</translation>
    </message>
    <message>
        <source>The game is in your library with this result. Corrections still count.</source>
        <translation>この結果でライブラリに保存しました。あとから直すこともできます。</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>ゲーム終了</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>ゲームは終了しています。</translation>
    </message>
    <message>
        <source>The game is over. On to the score sheet.</source>
        <translation>ゲーム終了です。得点表へ進みましょう。</translation>
    </message>
    <message>
        <source>The game waits while you read.</source>
        <translation>読み終えるまでゲームは止まっています。</translation>
    </message>
    <message>
        <source>The game&apos;s name</source>
        <translation>ゲームの名前</translation>
    </message>
    <message>
        <source>The highest score wins.</source>
        <translation>得点が最も高い人の勝ちです。</translation>
    </message>
    <message>
        <source>The hint is for your eyes only. Hold P to see it.</source>
        <translation>ヒントは本人だけが見られます。Pキーを押している間、表示します。</translation>
    </message>
    <message>
        <source>The host has freed your seat.</source>
        <translation>ホストが席を空けました。</translation>
    </message>
    <message>
        <source>The host said no.</source>
        <translation>ホストに断られました。</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>ステップアップ</translation>
    </message>
    <message>
        <source>The latest changes in My box still have problems, so they are not played yet.</source>
        <translation>「手持ちの製品」の最新の変更には問題が残っているため、まだプレイには使われません。</translation>
    </message>
    <message>
        <source>The latest moves could not be saved. Save a copy somewhere else before leaving?</source>
        <translation>直前の手を保存できていません。この画面を離れる前に、別の場所へコピーを保存しますか？</translation>
    </message>
    <message>
        <source>The latest moves could not be saved. Try “Save a copy…” in the File menu.</source>
        <translation>直前の手を保存できませんでした。「ファイル」メニューの「コピーを保存…」をお試しください。</translation>
    </message>
    <message>
        <source>The lead never changed hands.</source>
        <translation>首位は一度も入れ替わりませんでした。</translation>
    </message>
    <message>
        <source>The lines are hidden while you look for a better move.</source>
        <translation>より良い手を探している間は、手順を隠しています。</translation>
    </message>
    <message>
        <source>The lowest score wins.</source>
        <translation>得点が最も低いプレイヤーの勝ちです。</translation>
    </message>
    <message>
        <source>The map&apos;s name</source>
        <translation>マップの名前</translation>
    </message>
    <message>
        <source>The name changes in every saved game in the library.</source>
        <translation>ライブラリにあるすべての記録で名前が変わります。</translation>
    </message>
    <message>
        <source>The pack has no place for {field}.</source>
        <translation>パックに{field}という項目がありません。</translation>
    </message>
    <message>
        <source>The pack is for “{found}”, not “{game}”.</source>
        <translation>「{game}」ではなく「{found}」用のパックです。</translation>
    </message>
    <message>
        <source>The pack&apos;s name</source>
        <translation>パックの名前</translation>
    </message>
    <message>
        <source>The page is HTML, so its name must end in .html.</source>
        <translation>ページはHTML形式なので、名前の末尾を「.html」にしてください。</translation>
    </message>
    <message>
        <source>The page was not saved.</source>
        <translation>ページを保存できませんでした。</translation>
    </message>
    <message>
        <source>The picture is a PNG, so its name must end in .png.</source>
        <translation>画像はPNG形式なので、名前の末尾を「.png」にしてください。</translation>
    </message>
    <message>
        <source>The play of {date}: {cause}</source>
        <translation>{date}のプレイ：{cause}</translation>
    </message>
    <message>
        <source>The process that serves phones has stopped.</source>
        <translation>スマホと通信するプロセスが止まりました。</translation>
    </message>
    <message>
        <source>The process that thinks was ended from outside, or ran out of memory. Try again.</source>
        <translation>思考用のプロセスが外部から終了されたか、メモリが足りなくなりました。もう一度お試しください。</translation>
    </message>
    <message>
        <source>The result “{text}” is none of {words}.</source>
        <translation>結果「{text}」は、{words}のどれでもありません。</translation>
    </message>
    <message>
        <source>The same draws and rolls</source>
        <translation>同じ引きと出目で続ける</translation>
    </message>
    <message>
        <source>The same draws and rolls will come again, and the undo is marked in the record.</source>
        <translation>戻っても引くものと出目は変わらず、戻したことは記録に残ります。</translation>
    </message>
    <message>
        <source>The seed must be a whole number from 0 to {limit}, or left empty.</source>
        <translation>シードは0から{limit}までの整数にするか、空欄にしてください。</translation>
    </message>
    <message>
        <source>The settings could not be saved. {cause}</source>
        <translation>設定を保存できませんでした。{cause}</translation>
    </message>
    <message>
        <source>The system could not move it to the trash, so it is kept.</source>
        <translation>ごみ箱に移せなかったため、そのまま残しています。</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>テーブル</translation>
    </message>
    <message>
        <source>The table is full.</source>
        <translation>満員です。</translation>
    </message>
    <message>
        <source>The top seat</source>
        <translation>いちばん上の席</translation>
    </message>
    <message>
        <source>Their statistics</source>
        <translation>この人の統計</translation>
    </message>
    <message>
        <source>Then: {move}</source>
        <translation>次に：{move}</translation>
    </message>
    <message>
        <source>There are no verdicts, since they would give secrets away.</source>
        <translation>非公開の情報がわかってしまうため、判定は付きません。</translation>
    </message>
    <message>
        <source>There can be {count} categories, of up to {length} characters each.</source>
        <translation>項目は{count}個まで、それぞれ{length}文字までです。</translation>
    </message>
    <message>
        <source>There is no bot “{level}”. Choose from: {allowed}.</source>
        <translation>「{level}」というボットはありません。選べるのは{allowed}です。</translation>
    </message>
    <message>
        <source>There is no choice here for the engine to judge.</source>
        <translation>この局面には、エンジンが評価する選択がありません。</translation>
    </message>
    <message>
        <source>There is no hint this time. {cause}</source>
        <translation>ヒントを出せませんでした。{cause}</translation>
    </message>
    <message>
        <source>There is no import to undo.</source>
        <translation>取り消せる取り込みはありません。</translation>
    </message>
    <message>
        <source>There is no later mistake, so this is the first.</source>
        <translation>この先に悪手はないので、最初の悪手に戻りました。</translation>
    </message>
    <message>
        <source>There is no option “{key}”. This game has: {keys}.</source>
        <translation>「{key}」というオプションはありません。このゲームのオプション：{keys}。</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>そのファイルまたはフォルダーは存在しません。</translation>
    </message>
    <message>
        <source>There is nothing to chart yet. Scores appear here as they are entered.</source>
        <translation>まだグラフにできるものがありません。得点を入力するとここに表示されます。</translation>
    </message>
    <message>
        <source>There is still a surer win.</source>
        <translation>もっと確実な勝ち方があります。</translation>
    </message>
    <message>
        <source>There is still something better.</source>
        <translation>もっと良い手があります。</translation>
    </message>
    <message numerus="yes">
        <source>These two played together in %n game(s), so they cannot be one player.</source>
        <translation>
            <numerusform>この2人は%n件のゲームで同席しているため、1人にはまとめられません。</numerusform>
        </translation>
    </message>
    <message>
        <source>They are removed from the library. Any that have been changed since are kept.</source>
        <translation>ライブラリから削除します。取り込んだ後に変更したものは残ります。</translation>
    </message>
    <message>
        <source>They need your pack too.</source>
        <translation>あなたのパックも必要です。</translation>
    </message>
    <message>
        <source>They share it</source>
        <translation>勝利を分け合う</translation>
    </message>
    <message>
        <source>Thinking of a hint…</source>
        <translation>ヒントを考えています…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>考えています…</translation>
    </message>
    <message>
        <source>Third-party licences</source>
        <translation>サードパーティのライセンス</translation>
    </message>
    <message>
        <source>This computer only</source>
        <translation>このパソコンのみ</translation>
    </message>
    <message>
        <source>This file cannot be read</source>
        <translation>読み込めないファイル</translation>
    </message>
    <message>
        <source>This game is open in a window or is already being hosted.</source>
        <translation>このゲームはウィンドウで開かれているか、すでに配信中です。</translation>
    </message>
    <message>
        <source>This game is open in another window, so moves made here are saved as a copy.</source>
        <translation>このゲームは別のウィンドウで開かれているため、ここでの手はコピーとして保存します。</translation>
    </message>
    <message>
        <source>This game is unfinished, and the analysis would give its secrets away.</source>
        <translation>このゲームはまだ途中です。解析すると、非公開の情報がわかってしまいます。</translation>
    </message>
    <message>
        <source>This game is unfinished.</source>
        <translation>このゲームはまだ途中です。</translation>
    </message>
    <message>
        <source>This game takes {low} to {high} players, not {count}.</source>
        <translation>このゲームは{low}～{high}人用です。{count}人では遊べません。</translation>
    </message>
    <message>
        <source>This game was being played from phones. Let them back in?</source>
        <translation>このゲームはスマホで遊んでいました。接続を再開しますか？</translation>
    </message>
    <message>
        <source>This game&apos;s components go beyond what the engine has room for.</source>
        <translation>このゲームの内容物は、エンジンが扱える範囲を超えています。</translation>
    </message>
    <message>
        <source>This has not been tried with the real app.</source>
        <translation>実際のアプリでの動作は確認していません。</translation>
    </message>
    <message>
        <source>This is remembered for each game.</source>
        <translation>この設定はゲームごとに記憶されます。</translation>
    </message>
    <message>
        <source>This link no longer works. Scan the code on the desktop.</source>
        <translation>このリンクはもう使えません。パソコンのQRコードを読み取ってください。</translation>
    </message>
    <message>
        <source>This play is too large for a code. Save a play file and open it on your phone.</source>
        <translation>このプレイは大きすぎてコードにできません。プレイファイルを保存して、スマートフォンで開いてください。</translation>
    </message>
    <message>
        <source>This seat is now open on another page. Tap to bring it back here.</source>
        <translation>この席は別のページで開かれました。タップするとこちらに戻ります。</translation>
    </message>
    <message>
        <source>This variation begins: {name}</source>
        <translation>ここから変化：{name}</translation>
    </message>
    <message>
        <source>This version has no game “{game}”.</source>
        <translation>このバージョンに「{game}」というゲームはありません。</translation>
    </message>
    <message>
        <source>Tick who won.</source>
        <translation>勝った人にチェックを入れてください。</translation>
    </message>
    <message>
        <source>Time for a turn</source>
        <translation>手番の持ち時間</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>To match someone to the roster, click the name that they come in as. You can undo the import.</source>
        <translation>名簿のプレイヤーに合わせるには、「取り込む名前」をクリックしてください。取り込みは後で取り消せます。</translation>
    </message>
    <message>
        <source>To move.</source>
        <translation>手を選ぶ場面です。</translation>
    </message>
    <message>
        <source>To play</source>
        <translation>手番</translation>
    </message>
    <message>
        <source>To step through this game, open the file in a web browser. A preview cannot show it.</source>
        <translation>このゲームを見るには、ファイルをウェブブラウザーで開いてください。プレビューでは表示できません。</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>最後へ</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>最初へ</translation>
    </message>
    <message>
        <source>To try next: {advice}</source>
        <translation>次に試すこと：{advice}</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <translation>今日の配札</translation>
    </message>
    <message>
        <source>Tonight&apos;s group</source>
        <translation>今日のメンバー</translation>
    </message>
    <message>
        <source>Too few games to tell whether you are getting better.</source>
        <translation>上達しているかどうかを判断するには、ゲーム数が足りません。</translation>
    </message>
    <message numerus="yes">
        <source>Took back %n game(s).</source>
        <translation>
            <numerusform>%n件の取り込みを取り消しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Total {count}</source>
        <translation>合計{count}</translation>
    </message>
    <message>
        <source>Totals by round</source>
        <translation>ラウンドごとの合計</translation>
    </message>
    <message>
        <source>Tough</source>
        <translation>上級</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Try another move</source>
        <translation>別の手を試す</translation>
    </message>
    <message>
        <source>Try another move, or click one of the best lines, to begin a variation.</source>
        <translation>別の手を試すか、最善手順をクリックすると、変化ができます。</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>試す</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>考え直す</translation>
    </message>
    <message>
        <source>Turn timer</source>
        <translation>手番タイマー</translation>
    </message>
    <message>
        <source>Turn {number} of {count} for each player</source>
        <translation>{number}巡目（全{count}巡）</translation>
    </message>
    <message>
        <source>Turning points</source>
        <translation>勝負の分かれ目</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>進行</translation>
    </message>
    <message>
        <source>Turns taken</source>
        <translation>ターン数</translation>
    </message>
    <message>
        <source>Type a few letters in either language, then Enter</source>
        <translation>日本語か英語で数文字入力してEnter</translation>
    </message>
    <message>
        <source>Type a name, then Enter</source>
        <translation>名前を入力してEnter</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>名前を入力してください。</translation>
    </message>
    <message>
        <source>Type to filter</source>
        <translation>入力して絞り込む</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Undo the import</source>
        <translation>取り込みを取り消す</translation>
    </message>
    <message>
        <source>Unexplained</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>途中</translation>
    </message>
    <message>
        <source>Until you press **End turn**, you can undo your moves and try another plan. Press it when you are happy.</source>
        <translation>**手番終了**を押すまでは、手を戻して別の作戦を試せます。決まったら押しましょう。</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>バリアント</translation>
    </message>
    <message>
        <source>Variation {line}, move {number}: {note}</source>
        <translation>変化{line}の{number}手目：{note}</translation>
    </message>
    <message>
        <source>Variation {number} does not branch from this game.</source>
        <translation>変化{number}は、このゲームの手順につながっていません。</translation>
    </message>
    <message>
        <source>Variation {number}: {cause}</source>
        <translation>変化{number}：{cause}</translation>
    </message>
    <message>
        <source>Variation: {name}</source>
        <translation>変化：{name}</translation>
    </message>
    <message>
        <source>Variations</source>
        <translation>変化</translation>
    </message>
    <message>
        <source>Variations left out: {count}</source>
        <translation>省いた変化：{count}</translation>
    </message>
    <message>
        <source>Version {ours}, on Qt {qt} and Python {python}</source>
        <translation>バージョン {ours}（Qt {qt}、Python {python}）</translation>
    </message>
    <message>
        <source>Victory!</source>
        <translation>勝利！</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>Waiting for the host to admit you…</source>
        <translation>ホストの許可を待っています…</translation>
    </message>
    <message>
        <source>Waiting for {seats}.</source>
        <translation>{seats}を待っています。</translation>
    </message>
    <message>
        <source>Waiting for {seats}. Ready: {seats_ready}.</source>
        <translation>{seats}を待っています。準備完了：{seats_ready}</translation>
    </message>
    <message>
        <source>Watch it again</source>
        <translation>もう一度見る</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>観戦中</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>ウェブページ (*.html)</translation>
    </message>
    <message>
        <source>Weighing your move…</source>
        <translation>その手を評価しています…</translation>
    </message>
    <message>
        <source>Well found. That is about as good as the best line.</source>
        <translation>お見事。最善の手順とほぼ互角です。</translation>
    </message>
    <message>
        <source>Well found. That is better than the engine&apos;s own line.</source>
        <translation>お見事です。エンジンの手順より良い手です。</translation>
    </message>
    <message>
        <source>What are you playing?</source>
        <translation>何を遊びますか？</translation>
    </message>
    <message>
        <source>What it is</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>What others gave away</source>
        <translation>他の人が落とした分</translation>
    </message>
    <message>
        <source>What shall we play?</source>
        <translation>どのゲームで遊びますか？</translation>
    </message>
    <message>
        <source>When a finished game has been analysed, its mistakes and blunders come back here.</source>
        <translation>終わったゲームの解析が済むと、その悪手や大悪手がここに問題として並びます。</translation>
    </message>
    <message>
        <source>Where the points came from</source>
        <translation>得点の内訳</translation>
    </message>
    <message>
        <source>Where your mistakes cost most</source>
        <translation>悪手による損の内訳</translation>
    </message>
    <message>
        <source>Which box is on the table?</source>
        <translation>どのゲームを広げていますか？</translation>
    </message>
    <message>
        <source>Which date is it?</source>
        <translation>どの日付ですか？</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白</translation>
    </message>
    <message>
        <source>Who goes first?</source>
        <translation>誰から始めますか？</translation>
    </message>
    <message>
        <source>Who is here?</source>
        <translation>参加者は誰ですか？</translation>
    </message>
    <message>
        <source>Who played</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Who wins the tie-break?</source>
        <translation>タイブレークの勝者は誰ですか？</translation>
    </message>
    <message>
        <source>Whose mistakes</source>
        <translation>誰の悪手か</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>Win rate with luck taken out</source>
        <translation>運を除いた勝率</translation>
    </message>
    <message>
        <source>Win: {difficulty}</source>
        <translation>{difficulty}で勝つ</translation>
    </message>
    <message>
        <source>Windows does not allow that name.</source>
        <translation>Windowsでは、この名前は使えません。</translation>
    </message>
    <message>
        <source>Winning chance given away per turn</source>
        <translation>1手番で失う勝率</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>勝利数</translation>
    </message>
    <message>
        <source>Wins for player {place} in turn order: {wins}</source>
        <translation>{place}番手の勝利数：{wins}</translation>
    </message>
    <message>
        <source>With blunders</source>
        <translation>大悪手あり</translation>
    </message>
    <message>
        <source>With bots</source>
        <translation>ボットあり</translation>
    </message>
    <message>
        <source>With notes</source>
        <translation>メモあり</translation>
    </message>
    <message>
        <source>With {help}</source>
        <translation>助け：{help}</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>勝利</translation>
    </message>
    <message>
        <source>Won against {level}</source>
        <translation>「{level}」に勝利</translation>
    </message>
    <message numerus="yes">
        <source>Won in %n turn(s)</source>
        <translation>
            <numerusform>%nターンで勝利</numerusform>
        </translation>
    </message>
    <message>
        <source>Won on the tie-break.</source>
        <translation>タイブレークで勝ちました。</translation>
    </message>
    <message>
        <source>Won {wins} of {games} ({low} to {high})</source>
        <translation>{games}戦{wins}勝（{low}～{high}）</translation>
    </message>
    <message>
        <source>Won, {score}</source>
        <translation>勝利（{score}）</translation>
    </message>
    <message>
        <source>Won: {difficulty}</source>
        <translation>{difficulty}で勝利</translation>
    </message>
    <message>
        <source>Won: {wins}</source>
        <translation>勝利数：{wins}</translation>
    </message>
    <message>
        <source>Working on the files…</source>
        <translation>ファイルを処理しています…</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>メモを書く</translation>
    </message>
    <message>
        <source>Write a note on this game</source>
        <translation>このゲームのメモを書く</translation>
    </message>
    <message>
        <source>Write a note on this move</source>
        <translation>この手にメモを書く</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>You are getting better: your later games gave clearly less away.</source>
        <translation>上達しています。最近のゲームでは、失う勝率がはっきり減りました。</translation>
    </message>
    <message>
        <source>You can restore a game from your system&apos;s trash.</source>
        <translation>記録はシステムのごみ箱から元に戻せます。</translation>
    </message>
    <message>
        <source>You can undo this only until you leave My box.</source>
        <translation>元に戻せるのは、「手持ちの製品」を閉じるまでです。</translation>
    </message>
    <message>
        <source>You can undo this until you leave the library.</source>
        <translation>ライブラリを閉じるまでは元に戻せます。</translation>
    </message>
    <message>
        <source>You cannot go far wrong</source>
        <translation>迷っても大丈夫</translation>
    </message>
    <message>
        <source>Your costliest habits</source>
        <translation>損の大きいくせ</translation>
    </message>
    <message>
        <source>Your game is saved. If it will not go on, go to the home screen and open it again.</source>
        <translation>ゲームは保存されています。先に進まないときは、ホームに戻って開き直してください。</translation>
    </message>
    <message>
        <source>Your game of {day}</source>
        <translation>{day}のゲーム</translation>
    </message>
    <message>
        <source>Your later games gave clearly more away. Were they harder?</source>
        <translation>最近のゲームでは、失う勝率がはっきり増えています。難しい設定に変えたためかもしれません。</translation>
    </message>
    <message>
        <source>Your latest changes could not be saved. Leave without them?</source>
        <translation>最新の変更を保存できませんでした。保存せずに閉じますか？</translation>
    </message>
    <message>
        <source>Your line ends here.</source>
        <translation>手順はここまでです。</translation>
    </message>
    <message>
        <source>Your line is as good as the engine&apos;s.</source>
        <translation>エンジンの手順と同じくらい良い手順です。</translation>
    </message>
    <message>
        <source>Your notes go as you wrote them.</source>
        <translation>メモは、書いたとおりに載ります。</translation>
    </message>
    <message>
        <source>Your own mistakes</source>
        <translation>自分の悪手から</translation>
    </message>
    <message>
        <source>Your own pack is set aside. {cause}</source>
        <translation>手持ちの製品のパックは使わずに始めます。{cause}</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>あなたの手番</translation>
    </message>
    <message>
        <source>Your turn to look.</source>
        <translation>あなたが画面を見る番です。</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>手元</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>a look</source>
        <translation>隠れた情報の確認</translation>
    </message>
    <message>
        <source>a marked undo</source>
        <translation>印のつく「元に戻す」</translation>
    </message>
    <message>
        <source>by anyone</source>
        <translation>全員</translation>
    </message>
    <message>
        <source>by {seat}</source>
        <translation>{seat}のみ</translation>
    </message>
    <message>
        <source>hints</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>teaching notes</source>
        <translation>遊び方ガイド</translation>
    </message>
    <message>
        <source>too few to be sure that it is a habit</source>
        <translation>くせと言うには回数が少なめ</translation>
    </message>
    <message>
        <source>{cause} The moves before it are shown, read-only.</source>
        <translation>{cause}その直前までの手を、読み取り専用で表示しています。</translation>
    </message>
    <message>
        <source>{column}: “{text}” is not a whole number.</source>
        <translation>{column}：「{text}」は整数ではありません。</translation>
    </message>
    <message>
        <source>{component}, {fault}</source>
        <translation>{component}、{fault}</translation>
    </message>
    <message>
        <source>{count} of {total} games finished.</source>
        <translation>{total}回中{count}回が最後まで進みました。</translation>
    </message>
    <message>
        <source>{count} printed</source>
        <translation>製品版{count}</translation>
    </message>
    <message>
        <source>{count} still ours</source>
        <translation>代用{count}</translation>
    </message>
    <message>
        <source>{count} yours</source>
        <translation>確認済み{count}</translation>
    </message>
    <message>
        <source>{day}, turn {number}</source>
        <translation>{day}・{number}ターン目</translation>
    </message>
    <message>
        <source>{detail}.</source>
        <translation>{detail}。</translation>
    </message>
    <message>
        <source>{earlier} → {then}</source>
        <translation>{earlier} → {then}</translation>
    </message>
    <message>
        <source>{field}: {cause}</source>
        <translation>{field}：{cause}</translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <translation>{file}：{cause}</translation>
    </message>
    <message>
        <source>{first} and {second} played together, so they need two names.</source>
        <translation>{first}と{second}は同じゲームに参加しているため、別々の名前が必要です。</translation>
    </message>
    <message>
        <source>{game} · table aid</source>
        <translation>{game}・卓上サポート</translation>
    </message>
    <message>
        <source>{game} · turn {number}</source>
        <translation>{game}・{number}ターン目</translation>
    </message>
    <message>
        <source>{game}: rules</source>
        <translation>{game}のルール</translation>
    </message>
    <message>
        <source>{group}: {field}</source>
        <translation>{group}：{field}</translation>
    </message>
    <message>
        <source>{headline}  {reason}</source>
        <translation>{headline} {reason}</translation>
    </message>
    <message>
        <source>{low}–{high} players</source>
        <translation>{low}～{high}人</translation>
    </message>
    <message>
        <source>{minutes} min</source>
        <translation>{minutes}分</translation>
    </message>
    <message>
        <source>{names} won</source>
        <translation>{names}の勝ち</translation>
    </message>
    <message>
        <source>{names} won ({score})</source>
        <translation>{names}の勝ち（{score}点）</translation>
    </message>
    <message>
        <source>{name}</source>
        <translation>{name}</translation>
    </message>
    <message>
        <source>{name} (a bot for now)</source>
        <translation>{name}（今はボット）</translation>
    </message>
    <message>
        <source>{name} ({file})</source>
        <translation>{name}（{file}）</translation>
    </message>
    <message>
        <source>{name} asks for {other}&apos;s seat.</source>
        <translation>{name}が{other}の席を希望しています。</translation>
    </message>
    <message>
        <source>{name} asks to watch.</source>
        <translation>{name}が観戦を希望しています。</translation>
    </message>
    <message>
        <source>{name}, move {number}: {note}</source>
        <translation>{name}の{number}手目：{note}</translation>
    </message>
    <message>
        <source>{number}</source>
        <translation>{number}</translation>
    </message>
    <message>
        <source>{old} leaves the roster, and their games become {new}&apos;s.</source>
        <translation>{old}は名簿から消え、そのゲームは{new}の記録になります。</translation>
    </message>
    <message>
        <source>{option}: any</source>
        <translation>{option}：すべて</translation>
    </message>
    <message>
        <source>{option}: two players cannot have the same one.</source>
        <translation>2人に同じ{option}は選べません。</translation>
    </message>
    <message>
        <source>{own}</source>
        <translation>{own}</translation>
    </message>
    <message>
        <source>{own} to {rival}</source>
        <translation>{own}対{rival}</translation>
    </message>
    <message>
        <source>{part} went on one choice, and the rest on others in the turn.</source>
        <translation>そのうち{part}は1つの選択で、残りは同じ手番のほかの選択で落としました。</translation>
    </message>
    <message>
        <source>{piece} ({place})</source>
        <translation>{piece}（{place}）</translation>
    </message>
    <message>
        <source>{round}: {seat} took the lead.</source>
        <translation>{round}で{seat}が首位に立ちました。</translation>
    </message>
    <message>
        <source>{seats} share the win</source>
        <translation>{seats}がそろって勝利</translation>
    </message>
    <message>
        <source>{seat}</source>
        <translation>{seat}</translation>
    </message>
    <message>
        <source>{seat} +{points}</source>
        <translation>{seat} +{points}</translation>
    </message>
    <message>
        <source>{seat} asks for your agreement: {move}</source>
        <translation>{seat}が同意を求めています：{move}</translation>
    </message>
    <message>
        <source>{seat} found a better line than the engine did.</source>
        <translation>{seat}はエンジンより良い手順を見つけました。</translation>
    </message>
    <message>
        <source>{seat} goes first</source>
        <translation>{seat}から始めます</translation>
    </message>
    <message>
        <source>{seat} is now played by a bot: {level}</source>
        <translation>{seat}をボット（{level}）が引き継いだ</translation>
    </message>
    <message>
        <source>{seat} is now played by a person</source>
        <translation>{seat}を人が引き継いだ</translation>
    </message>
    <message>
        <source>{seat} took over from {name}</source>
        <translation>{seat}が{name}から席を引き継いだ</translation>
    </message>
    <message>
        <source>{seat} wins!</source>
        <translation>{seat}の勝ち！</translation>
    </message>
    <message>
        <source>{seat} won</source>
        <translation>{seat}の勝ち</translation>
    </message>
    <message>
        <source>{seat}&apos;s score by category</source>
        <translation>{seat}の得点の内訳</translation>
    </message>
    <message>
        <source>{seat}: {phase}</source>
        <translation>{seat}：{phase}</translation>
    </message>
    <message>
        <source>{seat}: {what}</source>
        <translation>{seat}：{what}</translation>
    </message>
    <message>
        <source>{seat}: “{words}”</source>
        <translation>{seat}「{words}」</translation>
    </message>
    <message>
        <source>{sentence} {next}</source>
        <translation>{sentence}{next}</translation>
    </message>
    <message>
        <source>{shown} of {total}</source>
        <translation>{total}件中{shown}件</translation>
    </message>
    <message>
        <source>{solved} of {total} solved, {due} waiting</source>
        <translation>{total}問中{solved}問正解、出題待ち{due}問</translation>
    </message>
    <message>
        <source>{step} (×{times})</source>
        <translation>{step}（×{times}）</translation>
    </message>
    <message>
        <source>{table}, number {number}</source>
        <translation>{table}の{number}番目</translation>
    </message>
    <message>
        <source>{text} (Our stand-in: your printed one may differ.)</source>
        <translation>{text}（独自の代用データです。製品版とは異なる場合があります。）</translation>
    </message>
    <message>
        <source>{time}</source>
        <translation>{time}</translation>
    </message>
    <message>
        <source>{waiting} Not connected: {seats}.</source>
        <translation>{waiting} 未接続：{seats}</translation>
    </message>
    <message>
        <source>{wins} of {count}</source>
        <translation>{count}戦{wins}勝</translation>
    </message>
    <message>
        <source>{wins} of {plays} won ({rate})</source>
        <translation>{plays}戦{wins}勝（{rate}）</translation>
    </message>
    <message>
        <source>“{id}” is not defined in the pack.</source>
        <translation>「{id}」はパックで定義されていません。</translation>
    </message>
    <message>
        <source>“{id}” is reserved and cannot be an id.</source>
        <translation>「{id}」は予約語のため、IDには使えません。</translation>
    </message>
    <message>
        <source>“{id}” is used twice.</source>
        <translation>「{id}」が2回使われています。</translation>
    </message>
    <message>
        <source>“{key}” cannot be “{value}”, so its default is used.</source>
        <translation>「{key}」に「{value}」は指定できないため、既定値を使います。</translation>
    </message>
    <message>
        <source>“{move}” cannot be played: the game is over.</source>
        <translation>ゲームは終了しているため、「{move}」はできません。</translation>
    </message>
    <message>
        <source>“{move}” is not legal here. One legal move is “{example}”.</source>
        <translation>ここでは「{move}」はできません。できる手の例は「{example}」です。</translation>
    </message>
    <message>
        <source>“{note}”</source>
        <translation>「{note}」</translation>
    </message>
    <message>
        <source>“{text}” has no column to go in.</source>
        <translation>「{text}」を入れる列がありません。</translation>
    </message>
    <message>
        <source>“{text}” is not a date, or not in the order of the rest.</source>
        <translation>「{text}」は日付ではないか、年月日の順序がほかの行と違います。</translation>
    </message>
    <message>
        <source>“{text}” is not a date.</source>
        <translation>「{text}」は日付ではありません。</translation>
    </message>
    <message>
        <source>“{text}” is not a number or a sum such as 7+4+12.</source>
        <translation>「{text}」は、数値でも7+4+12のような式でもありません。</translation>
    </message>
    <message>
        <source>“{text}” is not a whole number or a sum such as 7+4+12.</source>
        <translation>「{text}」は、整数でも「7+4+12」のような式でもありません。</translation>
    </message>
    <message>
        <source>“{text}” is not a whole number.</source>
        <translation>「{text}」は整数ではありません。</translation>
    </message>
    <message>
        <source>“{text}” is not one of: {allowed}.</source>
        <translation>「{text}」は使えません。次から選んでください：{allowed}。</translation>
    </message>
    <message>
        <source>Correct the marked field to see the result.</source>
        <translation>枠に色のついた欄を直すと、結果が出ます。</translation>
    </message>
    <message>
        <source>It is larger than the limit of {size} MB.</source>
        <translation>サイズが上限の{size} MBを超えています。</translation>
    </message>
    <message>
        <source>Look at what is hidden or still to come?</source>
        <translation>伏せられた情報や、この先の展開を見ますか？</translation>
    </message>
    <message>
        <source>Look deeper</source>
        <translation>深く解析</translation>
    </message>
    <message>
        <source>Luck is what draws and rolls added to the chance of winning. Given away is what a seat&apos;s turns lost against the best lines found. The rest is hidden cards, choices made at once, and the engine changing its mind. Each is summed over the game, so it can pass 100%.</source>
        <translation>「運」は引きや出目で増減した勝率、「落とした分」は見つかった最善手順と比べて失った勝率です。残りは、伏せられたカード、同時の選択、エンジンの見直しによるものです。いずれもゲーム全体の合計なので、100%を超えることがあります。</translation>
    </message>
    <message>
        <source>Move {number}, since undone: {note}</source>
        <translation>{number}手目（取り消し済み）：{note}</translation>
    </message>
    <message>
        <source>Not quite: that gives away about {loss} of the chance of winning.</source>
        <translation>残念。その手順では勝率を約{loss}失います。</translation>
    </message>
    <message>
        <source>Nothing more to enter</source>
        <translation>残りは空欄のまま集計</translation>
    </message>
    <message>
        <source>Optional: a number, or the code of a deal</source>
        <translation>省略可：数字または配札コード</translation>
    </message>
    <message>
        <source>Quick play, with the same cards for each line. It exaggerates a lead.</source>
        <translation>どの手順も同じ引きで手早く進めた結果です。優劣は大きめに出ます。</translation>
    </message>
    <message>
        <source>Reconnecting… The game must be open on the desktop.</source>
        <translation>再接続しています…パソコンでゲームを開いておいてください。</translation>
    </message>
    <message>
        <source>Someone looked at what was hidden or still to come</source>
        <translation>伏せられた情報や、この先の展開を見た人がいる</translation>
    </message>
    <message>
        <source>Step through the game, or go to the next mistake.</source>
        <translation>手を進めるか、次の悪手へ移りましょう。</translation>
    </message>
    <message>
        <source>The analysis stopped. {cause}</source>
        <translation>解析が止まりました。{cause}</translation>
    </message>
    <message>
        <source>The bar above the table always says what to do, and pointing at anything explains it. **Hint** suggests a move and says why, **Undo** takes one back, and **F1** opens the rules. The **arrow keys** and **Enter** can stand in for the mouse.</source>
        <translation>次にすることは、いつも上のバーに出ています。盤上のものにポインターを合わせると説明が出ます。**ヒント**でおすすめの手と理由がわかり、**元に戻す**で1手取り消せます。ルールは**F1**で開きます。マウスの代わりに**矢印キー**と**Enter**も使えます。</translation>
    </message>
    <message>
        <source>The result comes once every field is filled in.</source>
        <translation>すべての欄が埋まると、結果が出ます。</translation>
    </message>
    <message>
        <source>This game is unfinished. Its record, its log and its result will say that someone looked.</source>
        <translation>このゲームは途中です。見たことは記録に残り、ログと結果にも表示されます。</translation>
    </message>
    <message>
        <source>Variation {line}</source>
        <translation>変化{line}</translation>
    </message>
    <message>
        <source>{seats} are level, so it goes to a tie-break.</source>
        <translation>{seats}が同点なので、タイブレークで決めます。</translation>
    </message>
    <message>
        <source>{seat}&apos;s turn may have given away {loss}, but the engine is unsure.</source>
        <translation>{seat}は勝率を{loss}落としたかもしれませんが、エンジンにも断定できません。</translation>
    </message>
    <message>
        <source>{seat}: {chance}</source>
        <translation>{seat}：{chance}</translation>
    </message>
    <message>
        <source>It cannot be empty.</source>
        <translation>空にはできません。</translation>
    </message>
    <message>
        <source>It must be a letter from a to z, not {character}.</source>
        <translation>{character}は使えません。半角のa～zのいずれかにしてください。</translation>
    </message>
    <message>
        <source>There is no such field.</source>
        <translation>この名前の項目はありません。</translation>
    </message>
    <message numerus="yes">
        <source>It can have at most %n character(s).</source>
        <translation>
            <numerusform>%n文字以内にしてください。</numerusform>
        </translation>
    </message>
    <message>
        <source>{cause} See line {number}: {line}</source>
        <translation>{cause}{number}行目：{line}</translation>
    </message>
    <message>
        <source>The original game stays as it is.</source>
        <translation>元のゲームはそのまま残ります。</translation>
    </message>
    <message>
        <source>{place} overlaps {other}.</source>
        <translation>{place}が{other}と重なっています。</translation>
    </message>
    <message>
        <source>The name goes into every saved game in which someone kept this default name.</source>
        <translation>この既定の名前のまま遊んだ記録すべてに、新しい名前が入ります。</translation>
    </message>
    <message>
        <source>{cause} It is drawn at the nearest free spot.</source>
        <translation>{cause}最寄りの空いている場所に表示します。</translation>
    </message>
    <message>
        <source>It needs exactly {low} entries, not {count}.</source>
        <translation>項目はちょうど{low}個必要ですが、{count}個あります。</translation>
    </message>
    <message>
        <source>The latest changes are not saved, as the file would not open again. {cause} Remove some notes or variations.</source>
        <translation>ファイルが開けなくなるため、最新の変更は保存していません。{cause}メモや変化を減らしてください。</translation>
    </message>
    <message>
        <source>“{character}” (U+{code})</source>
        <translation>「{character}」（U+{code}）</translation>
    </message>
    <message>
        <source>{level} {number}</source>
        <translation>{level}{number}</translation>
    </message>
    <message>
        <source>The field “{field}” is missing.</source>
        <translation>項目「{field}」がありません。</translation>
    </message>
    <message>
        <source>{place} is under one of the board&apos;s panels.</source>
        <translation>{place}がボード上のパネルに隠れています。</translation>
    </message>
    <message>
        <source>{place} is off the board, where x runs from {left} to {right} and y from {top} to {bottom}.</source>
        <translation>{place}がボードからはみ出しています（xは{left}～{right}、yは{top}～{bottom}）。</translation>
    </message>
    <message>
        <source>It must be true or false, without quotes.</source>
        <translation>引用符で囲まずに、trueかfalseと書いてください。</translation>
    </message>
    <message>
        <source>{character} must be typed as a plain “{meant}”.</source>
        <translation>{character}は半角の「{meant}」で入力してください。</translation>
    </message>
    <message>
        <source>A game of its own, under Continue and in the statistics</source>
        <translation>新しいゲーム（続きから再開でき、統計にも入ります）</translation>
    </message>
    <message>
        <source>It must be a whole number, without quotes.</source>
        <translation>引用符で囲まずに、整数で書いてください。</translation>
    </message>
    <message>
        <source>An id has only a to z, 0 to 9 and _, and begins with a letter, so {character} cannot stand there.</source>
        <translation>IDに使えるのは半角のa～z、0～9、_だけで、先頭は英字です。この位置に{character}は使えません。</translation>
    </message>
    <message>
        <source>Its “seed” is null, which only a game that follows a real table may have.</source>
        <translation>「seed」がnullになっています。nullにできるのは、実卓の手順を記録したゲームだけです。</translation>
    </message>
    <message>
        <source>A variation, seen only in this game&apos;s review</source>
        <translation>変化（このゲームの振り返りでだけ見られます）</translation>
    </message>
    <message>
        <source>It must be a list, between square brackets.</source>
        <translation>角かっこで囲んだリストにしてください。</translation>
    </message>
    <message>
        <source>It must be from {low} to {high}.</source>
        <translation>{low}～{high}の範囲で指定してください。</translation>
    </message>
    <message>
        <source>The saved games in {folder} cannot be read. {cause}</source>
        <translation>{folder}に保存されたゲームを読み込めません。{cause}</translation>
    </message>
    <message>
        <source>The library cannot be read</source>
        <translation>ライブラリを読み込めません</translation>
    </message>
    <message>
        <source>{character} may stand only between quotes.</source>
        <translation>{character}は引用符の中でしか使えません。</translation>
    </message>
    <message>
        <source>Keep it as</source>
        <translation>保存のしかた</translation>
    </message>
    <message>
        <source>It must be text, between quotes.</source>
        <translation>引用符で囲んだ文字列にしてください。</translation>
    </message>
</context>
</TS>
