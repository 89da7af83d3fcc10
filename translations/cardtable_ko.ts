<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>cardtable</name>
    <message>
        <source>A worker process died: it was killed, or ran out of memory.</source>
        <extracomment>ai/arena.py</extracomment>
        <translation>작업 프로세스가 중단되었습니다. 강제 종료되었거나 메모리가 부족합니다.</translation>
    </message>
    <message>
        <source>That is the best move.</source>
        <extracomment>ai/coach.py</extracomment>
        <translation>최선의 수입니다.</translation>
    </message>
    <message>
        <source>That is fine: about as good as the best move.</source>
        <extracomment>ai/coach.py</extracomment>
        <translation>좋습니다. 최선의 수와 비슷합니다.</translation>
    </message>
    <message>
        <source>There is a better move: {move}.</source>
        <extracomment>ai/coach.py</extracomment>
        <translation>더 좋은 수가 있습니다: {move}.</translation>
    </message>
    <message>
        <source>It is the only move.</source>
        <extracomment>ai/sampling.py</extracomment>
        <translation>둘 수 있는 수가 이것뿐입니다.</translation>
    </message>
    <message>
        <source>Played out each choice, and took the one that gained most.</source>
        <extracomment>ai/sampling.py</extracomment>
        <translation>모든 수를 끝까지 시험해 보고 가장 이득인 수를 골랐습니다.</translation>
    </message>
    <message>
        <source>Another move is about as good: {move}.</source>
        <extracomment>ai/sampling.py</extracomment>
        <translation>비슷하게 좋은 수도 있습니다: {move}.</translation>
    </message>
    <message>
        <source>Gains {lead} more on average than the next best: {move}.</source>
        <extracomment>ai/sampling.py</extracomment>
        <translation>차선책({move})보다 평균 {lead}점 이득입니다.</translation>
    </message>
    <message>
        <source>A good deal.</source>
        <comment>of cards</comment>
        <extracomment>ai/swings.py</extracomment>
        <translation>패가 잘 들어왔습니다.</translation>
    </message>
    <message>
        <source>A poor deal.</source>
        <comment>of cards</comment>
        <extracomment>ai/swings.py</extracomment>
        <translation>패가 나쁘게 들어왔습니다.</translation>
    </message>
    <message>
        <source>That was how the cards fell.</source>
        <extracomment>ai/swings.py</extracomment>
        <translation>운이 그렇게 따랐을 뿐입니다.</translation>
    </message>
    <message>
        <source>That came from the others&apos; play and their cards.</source>
        <extracomment>ai/swings.py</extracomment>
        <translation>다른 사람들의 수와 패에 따른 결과입니다.</translation>
    </message>
    <message>
        <source>Picked at random.</source>
        <extracomment>ai/yardsticks.py</extracomment>
        <translation>무작위로 골랐습니다.</translation>
    </message>
    <message>
        <source>“{place}” is missing.</source>
        <extracomment>core/fields.py</extracomment>
        <translation>‘{place}’ 항목이 없습니다.</translation>
    </message>
    <message>
        <source>“{place}” can&apos;t be {value}.</source>
        <extracomment>core/fields.py</extracomment>
        <translation>‘{place}’ 항목에는 {value:~을;를} 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>“{place}” is too long: the limit is {limit}.</source>
        <extracomment>core/fields.py</extracomment>
        <translation>‘{place}’ 항목이 너무 깁니다. 한도는 {limit}입니다.</translation>
    </message>
    <message>
        <source>This game has no format to export to.</source>
        <extracomment>core/game.py</extracomment>
        <translation>이 게임에는 내보내기 형식이 없습니다.</translation>
    </message>
    <message>
        <source>Rules</source>
        <extracomment>core/game.py</extracomment>
        <translation>규칙</translation>
    </message>
    <message numerus="yes">
        <source>These rules are for {n} players.</source>
        <extracomment>core/game.py</extracomment>
        <translation>
            <numerusform>이 규칙은 {n}인용입니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>These rules are for {low} or {high} players.</source>
        <extracomment>core/game.py</extracomment>
        <translation>이 규칙은 {low}인 또는 {high}인용입니다.</translation>
    </message>
    <message>
        <source>These rules are for {low} to {high} players.</source>
        <extracomment>core/game.py</extracomment>
        <translation>이 규칙은 {low}~{high}인용입니다.</translation>
    </message>
    <message>
        <source>The match is over.</source>
        <extracomment>core/match.py</extracomment>
        <translation>게임이 끝났습니다.</translation>
    </message>
    <message>
        <source>Nobody sits in seat {number}.</source>
        <extracomment>core/match.py</extracomment>
        <translation>{number}번 자리에는 아무도 없습니다.</translation>
    </message>
    <message>
        <source>A match can&apos;t be longer than {limit} moves.</source>
        <extracomment>core/match.py</extracomment>
        <translation>한 게임은 {limit}수를 넘을 수 없습니다.</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <extracomment>core/message.py</extracomment>
        <translation>플레이어 {number}</translation>
    </message>
    <message>
        <source>{kind}: “{name}” is unknown. Did you mean “{close}”?</source>
        <extracomment>core/names.py</extracomment>
        <translation>{kind}: ‘{name}’ 항목은 없습니다. 혹시 ‘{close}’인가요?</translation>
    </message>
    <message>
        <source>{kind}: “{name}” is unknown.</source>
        <extracomment>core/names.py</extracomment>
        <translation>{kind}: ‘{name}’ 항목은 없습니다.</translation>
    </message>
    <message>
        <source>{kind}: “{name}” is unknown. Choose from: {choices}.</source>
        <extracomment>core/names.py</extracomment>
        <translation>{kind}: ‘{name}’ 항목은 없습니다. 다음 중에서 고르세요: {choices}.</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>core/options.py</extracomment>
        <translation>예</translation>
    </message>
    <message>
        <source>No</source>
        <extracomment>core/options.py</extracomment>
        <translation>아니요</translation>
    </message>
    <message>
        <source>{option} takes a whole number from {low} to {high}, not “{value}”.</source>
        <extracomment>core/options.py</extracomment>
        <translation>{option}에는 {low}부터 {high}까지의 정수만 쓸 수 있습니다(입력값: ‘{value}’).</translation>
    </message>
    <message>
        <source>House rule</source>
        <extracomment>core/options.py</extracomment>
        <translation>하우스 룰</translation>
    </message>
    <message>
        <source>{option} can&apos;t be “{value}”.</source>
        <extracomment>core/options.py</extracomment>
        <translation>{option}에는 ‘{value}’ 값을 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>It needs a newer version of cardtable ({what}).</source>
        <extracomment>club/deals.py</extracomment>
        <translation>더 새로운 버전의 cardtable이 필요합니다({what}).</translation>
    </message>
    <message>
        <source>On average the move played costs {points:.1f} points.</source>
        <extracomment>ai/review.py</extracomment>
        <translation>실제로 둔 수는 평균 {points:.1f}점 손해입니다.</translation>
    </message>
    <message>
        <source>The move played lowers the chance of winning by {chance:.0%}.</source>
        <extracomment>ai/review.py</extracomment>
        <translation>실제로 둔 수는 승률을 {chance:.0%} 낮춥니다.</translation>
    </message>
    <message>
        <source>On average the move played costs {points:.1f} points, and lowers the chance of winning by {chance:.0%}.</source>
        <extracomment>ai/review.py</extracomment>
        <translation>실제로 둔 수는 평균 {points:.1f}점 손해이고, 승률이 {chance:.0%} 낮아집니다.</translation>
    </message>
    <message>
        <source>Kaeru</source>
        <comment>name of a character: the frog</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>카에루</translation>
    </message>
    <message>
        <source>Here for the company, and glad when you do well.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>어울리는 게 좋아서 왔고, 남이 잘하면 함께 기뻐합니다.</translation>
    </message>
    <message>
        <source>Oh! Was that me?</source>
        <extracomment>club/cast.py</extracomment>
        <translation>어! 제가 한 거예요?</translation>
    </message>
    <message>
        <source>Never mind. I like the pictures.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>괜찮아요. 그림만 봐도 좋은걸요.</translation>
    </message>
    <message>
        <source>Ume</source>
        <comment>name of a character: the warbler</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>우메</translation>
    </message>
    <message>
        <source>Can&apos;t see a ribbon without wanting it.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>띠만 보면 갖고 싶어 합니다.</translation>
    </message>
    <message>
        <source>How pretty!</source>
        <extracomment>club/cast.py</extracomment>
        <translation>어머, 예뻐라!</translation>
    </message>
    <message>
        <source>There goes my song.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>노래가 쏙 들어갔네요.</translation>
    </message>
    <message>
        <source>Ino</source>
        <comment>name of a character: the boar</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>이노</translation>
    </message>
    <message>
        <source>Charges first, and counts afterwards.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>일단 돌진하고, 계산은 나중에 합니다.</translation>
    </message>
    <message>
        <source>Straight ahead!</source>
        <extracomment>club/cast.py</extracomment>
        <translation>앞으로 돌진!</translation>
    </message>
    <message>
        <source>Ouch. That was a tree.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>아야. 나무였네.</translation>
    </message>
    <message>
        <source>Chō</source>
        <comment>name of a character: the butterfly</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>초</translation>
    </message>
    <message>
        <source>Flits from plan to plan, and loves to give things away.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>이 작전 저 작전 옮겨 다니고, 나눠 주기를 좋아합니다.</translation>
    </message>
    <message>
        <source>What a lovely breeze!</source>
        <extracomment>club/cast.py</extracomment>
        <translation>바람이 참 좋네요!</translation>
    </message>
    <message>
        <source>Blown off course again.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>또 바람에 떠밀렸네요.</translation>
    </message>
    <message>
        <source>Shika</source>
        <comment>name of a character: the deer</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>시카</translation>
    </message>
    <message>
        <source>Takes a small sure win over a large doubtful one.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>불확실한 큰 승리보다 확실한 작은 승리를 택합니다.</translation>
    </message>
    <message>
        <source>Softly does it.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>살금살금, 조심조심.</translation>
    </message>
    <message>
        <source>I knew I heard something.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>어쩐지 무슨 소리가 나더라니.</translation>
    </message>
    <message>
        <source>Gan</source>
        <comment>name of a character: the goose</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>간</translation>
    </message>
    <message>
        <source>Has travelled far, and drives a hard bargain.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>먼 길을 다녀 봐서 흥정이 만만치 않습니다.</translation>
    </message>
    <message>
        <source>Right on schedule.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>예정대로군요.</translation>
    </message>
    <message>
        <source>That was not on the map.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>이건 지도에 없었는데.</translation>
    </message>
    <message>
        <source>Hoto</source>
        <comment>name of a character: the cuckoo</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>호토</translation>
    </message>
    <message>
        <source>Never quite where the call comes from.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>소리 나는 곳에 가 보면 늘 없습니다.</translation>
    </message>
    <message>
        <source>Over here! No, here!</source>
        <extracomment>club/cast.py</extracomment>
        <translation>여기예요! 아니, 여기!</translation>
    </message>
    <message>
        <source>Found out, am I?</source>
        <extracomment>club/cast.py</extracomment>
        <translation>들켰나요?</translation>
    </message>
    <message>
        <source>Tsubame</source>
        <comment>name of a character: the swallow</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>츠바메</translation>
    </message>
    <message>
        <source>Quick, bold and open-handed.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>빠르고 대담하며 통이 큽니다.</translation>
    </message>
    <message>
        <source>Too quick for you?</source>
        <extracomment>club/cast.py</extracomment>
        <translation>너무 빨랐나요?</translation>
    </message>
    <message>
        <source>A little too low, that one.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>이번엔 좀 낮게 날았네요.</translation>
    </message>
    <message>
        <source>Tōfū</source>
        <comment>name of a character: the rainman</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>도후</translation>
    </message>
    <message>
        <source>A patient calligrapher, who learnt from a frog to try again.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>개구리에게서 다시 도전하는 법을 배운 끈기 있는 서예가입니다.</translation>
    </message>
    <message>
        <source>A fine stroke.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>좋은 한 획이로군요.</translation>
    </message>
    <message>
        <source>The rain will pass.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>비는 곧 그치겠지요.</translation>
    </message>
    <message>
        <source>Raijin</source>
        <comment>name of a character: the oni</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>라이진</translation>
    </message>
    <message>
        <source>Thunders whether or not there is lightning.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>번개가 치든 말든 천둥부터 울립니다.</translation>
    </message>
    <message>
        <source>Hear the drums!</source>
        <extracomment>club/cast.py</extracomment>
        <translation>북소리를 들어라!</translation>
    </message>
    <message>
        <source>Who stole my thunder?</source>
        <extracomment>club/cast.py</extracomment>
        <translation>내 천둥 누가 가져갔어?</translation>
    </message>
    <message>
        <source>Hōō</source>
        <comment>name of a character: the phoenix</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>호오</translation>
    </message>
    <message>
        <source>Has an eye only for the best cards.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>가장 좋은 패에만 눈길을 줍니다.</translation>
    </message>
    <message>
        <source>As it should be.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>마땅히 그래야지요.</translation>
    </message>
    <message>
        <source>I shall rise again.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>다시 날아오르겠어요.</translation>
    </message>
    <message>
        <source>Tsuru</source>
        <comment>name of a character: the crane</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>츠루</translation>
    </message>
    <message>
        <source>Has played for a thousand years, and wastes nothing.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>천 년을 쳐 와서 한 수도 허투루 쓰지 않습니다.</translation>
    </message>
    <message>
        <source>Patience is repaid.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>기다린 보람이 있구려.</translation>
    </message>
    <message>
        <source>A lesson, even at my age.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>이 나이에도 배울 게 있구려.</translation>
    </message>
    <message>
        <source>That will do nicely.</source>
        <extracomment>club/company.py</extracomment>
        <translation>이 정도면 좋네요.</translation>
    </message>
    <message>
        <source>I was hoping for that.</source>
        <extracomment>club/company.py</extracomment>
        <translation>이걸 기다렸어요.</translation>
    </message>
    <message>
        <source>Luck likes me today.</source>
        <extracomment>club/company.py</extracomment>
        <translation>오늘은 운이 따르네요.</translation>
    </message>
    <message>
        <source>Oh dear.</source>
        <extracomment>club/company.py</extracomment>
        <translation>이런.</translation>
    </message>
    <message>
        <source>I had my eye on that.</source>
        <extracomment>club/company.py</extracomment>
        <translation>그거 노리고 있었는데.</translation>
    </message>
    <message>
        <source>Well, the evening is young.</source>
        <extracomment>club/company.py</extracomment>
        <translation>뭐, 아직 초저녁인걸요.</translation>
    </message>
    <message>
        <source>Nicely done!</source>
        <extracomment>club/company.py</extracomment>
        <translation>잘하셨어요!</translation>
    </message>
    <message>
        <source>I didn&apos;t see that coming.</source>
        <extracomment>club/company.py</extracomment>
        <translation>그건 생각도 못 했네요.</translation>
    </message>
    <message>
        <source>You have a good eye.</source>
        <extracomment>club/company.py</extracomment>
        <translation>보는 눈이 있으시네요.</translation>
    </message>
    <message>
        <source>Well played, all of us!</source>
        <extracomment>club/company.py</extracomment>
        <translation>우리 모두 잘했어요!</translation>
    </message>
    <message>
        <source>We are getting somewhere.</source>
        <extracomment>club/company.py</extracomment>
        <translation>잘돼 가고 있어요.</translation>
    </message>
    <message>
        <source>It happens to everybody.</source>
        <extracomment>club/company.py</extracomment>
        <translation>누구나 그럴 때가 있어요.</translation>
    </message>
    <message>
        <source>Never mind. On we go.</source>
        <extracomment>club/company.py</extracomment>
        <translation>괜찮아요. 계속 가요.</translation>
    </message>
    <message>
        <source>Good to see you again.</source>
        <extracomment>club/company.py</extracomment>
        <translation>또 만났네요.</translation>
    </message>
    <message>
        <source>We haven&apos;t met. Shall we?</source>
        <extracomment>club/company.py</extracomment>
        <translation>처음 뵙네요. 한판 할까요?</translation>
    </message>
    <message>
        <source>We stand level, at {won} each.</source>
        <extracomment>club/company.py</extracomment>
        <translation>{won}승씩으로 팽팽하네요.</translation>
    </message>
    <message>
        <source>You lead {won} to {lost}. Not for long!</source>
        <extracomment>club/company.py</extracomment>
        <translation>{won} 대 {lost}, 제가 뒤지고 있네요. 곧 따라잡을게요!</translation>
    </message>
    <message>
        <source>I lead {lost} to {won}. Your turn to win?</source>
        <extracomment>club/company.py</extracomment>
        <translation>{lost} 대 {won}, 제가 앞서고 있어요. 이번엔 이기실 차례겠죠?</translation>
    </message>
    <message>
        <source>This deal was not shuffled here, so it has no code. Save it as a file.</source>
        <extracomment>club/deals.py</extracomment>
        <translation>여기서 섞은 패가 아니어서 코드가 없습니다. 파일로 저장하세요.</translation>
    </message>
    <message>
        <source>A deal code is a game&apos;s name and groups of letters, joined by hyphens.</source>
        <extracomment>club/deals.py</extracomment>
        <translation>패 코드는 게임 이름과 글자 묶음을 하이픈으로 이은 것입니다.</translation>
    </message>
    <message>
        <source>A letter of this code is wrong or missing. Check it against the original.</source>
        <extracomment>club/deals.py</extracomment>
        <translation>코드에 틀리거나 빠진 글자가 있습니다. 원본과 비교해 보세요.</translation>
    </message>
    <message>
        <source>Win by {lead}</source>
        <extracomment>club/ladder.py</extracomment>
        <translation>{lead}점 차 이상으로 승리</translation>
    </message>
    <message>
        <source>Win the match</source>
        <extracomment>club/ladder.py</extracomment>
        <translation>게임에서 승리</translation>
    </message>
    <message>
        <source>A match with hints or undo earns no stars.</source>
        <extracomment>club/ladder.py</extracomment>
        <translation>훈수나 무르기를 쓴 게임에서는 별을 받지 못합니다.</translation>
    </message>
    <message>
        <source>Ladder</source>
        <extracomment>club/ladder.py</extracomment>
        <translation>도장 깨기</translation>
    </message>
    <message>
        <source>A player needs a name.</source>
        <extracomment>club/players.py</extracomment>
        <translation>플레이어 이름을 입력하세요.</translation>
    </message>
    <message>
        <source>Somebody is called {name} already.</source>
        <extracomment>club/players.py</extracomment>
        <translation>{name:~은;는} 이미 있는 이름입니다.</translation>
    </message>
    <message>
        <source>That&apos;s it! {reason}</source>
        <extracomment>club/puzzles.py</extracomment>
        <translation>정답입니다! {reason}</translation>
    </message>
    <message>
        <source>Longest winning streak</source>
        <extracomment>club/standing.py</extracomment>
        <translation>최다 연승</translation>
    </message>
    <message>
        <source>Biggest round</source>
        <extracomment>club/standing.py</extracomment>
        <translation>한 판 최고 점수</translation>
    </message>
    <message>
        <source>Coffee</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>커피콩</translation>
    </message>
    <message>
        <source>Wax</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>왁스콩</translation>
    </message>
    <message>
        <source>Blue</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>푸르대콩</translation>
    </message>
    <message>
        <source>Chili</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>칠리콩</translation>
    </message>
    <message>
        <source>Stink</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>메주콩</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>완두콩</translation>
    </message>
    <message>
        <source>Soy</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>대두</translation>
    </message>
    <message>
        <source>Black-eyed</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>동부</translation>
    </message>
    <message>
        <source>Red</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>팥</translation>
    </message>
    <message>
        <source>Garden</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>강낭콩</translation>
    </message>
    <message>
        <source>Cocoa</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>코코아콩</translation>
    </message>
    <message>
        <source>a face-down card</source>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>뒷면 카드</translation>
    </message>
    <message>
        <source>Follows a fixed rule of thumb.</source>
        <extracomment>games/bohnanza/bots/greedy.py</extracomment>
        <translation>정해진 요령대로 합니다.</translation>
    </message>
    <message>
        <source>Sees no trade worth offering.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>제안할 만한 거래가 없습니다.</translation>
    </message>
    <message>
        <source>Buys a third field: enough turns are left for it to pay.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>세 번째 밭을 삽니다. 본전을 뽑을 만큼 차례가 남았습니다.</translation>
    </message>
    <message>
        <source>Adds to the {bean} field.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>{bean} 밭에 더 심습니다.</translation>
    </message>
    <message>
        <source>Starts a new field.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>빈 밭에 새로 심습니다.</translation>
    </message>
    <message>
        <source>Harvests {bean}: the field can&apos;t pay more.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>{bean:~을;를} 수확합니다. 값이 더 오르지 않습니다.</translation>
    </message>
    <message>
        <source>Harvests {bean} to make room.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>자리를 내려고 {bean:~을;를} 수확합니다.</translation>
    </message>
    <message>
        <source>Would rather not plant this bean.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>이 콩은 심고 싶지 않습니다.</translation>
    </message>
    <message>
        <source>Sees no further trade worth making.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>더 할 만한 거래가 없습니다.</translation>
    </message>
    <message>
        <source>Lets the fields grow.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>밭을 더 키웁니다.</translation>
    </message>
    <message>
        <source>Keeps the fields as they are.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>밭을 그대로 둡니다.</translation>
    </message>
    <message>
        <source>Likes the deal.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>마음에 드는 거래입니다.</translation>
    </message>
    <message>
        <source>Turns the offer down.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>제안을 거절합니다.</translation>
    </message>
    <message>
        <source>Suggests other terms.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>다른 조건을 제시합니다.</translation>
    </message>
    <message>
        <source>Is looking for {beans}.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>{beans:~을;를} 구하고 있습니다.</translation>
    </message>
    <message>
        <source>Plants {bean}: the field now pays its most.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>{bean:~을;를} 심습니다. 이제 이 밭은 최고가입니다.</translation>
    </message>
    <message numerus="yes">
        <source>Plants {bean}: {n} more beans raise the field&apos;s pay to {coins}.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>
            <numerusform>{bean:~을;를} 심습니다. {n}장 더 심으면 금화 {coins}개가 됩니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Starts a field of {bean}, with more of it in hand.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>{bean:~을;를} 새로 심습니다. 손에 같은 콩이 더 있습니다.</translation>
    </message>
    <message>
        <source>Starts a field of {bean}.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>{bean:~을;를} 새로 심습니다.</translation>
    </message>
    <message numerus="yes">
        <source>Harvests {old} for {n} coins: the cheapest way to make room for {bean}.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>
            <numerusform>{old:~을;를} 수확해 금화 {n}개를 받습니다. {bean} 자리를 내기에 손해가 가장 적습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Discards {bean}: it would be in the way of better beans.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>{bean:~을;를} 버립니다. 더 좋은 콩에 방해가 됩니다.</translation>
    </message>
    <message>
        <source>Holds {bean} back: planting it now gains nothing.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>{bean:~을;를} 남겨 둡니다. 지금 심어도 이득이 없습니다.</translation>
    </message>
    <message>
        <source>Declines: the beans asked for aren&apos;t in hand.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>거절합니다. 상대가 원하는 콩이 손에 없습니다.</translation>
    </message>
    <message>
        <source>Declines: another player offers more.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>거절합니다. 더 좋은 제안이 있습니다.</translation>
    </message>
    <message>
        <source>Declines: the deal would cost more than it brings.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>거절합니다. 얻는 것보다 잃는 것이 많습니다.</translation>
    </message>
    <message>
        <source>Declines: after so many offers, only a better deal will do.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>거절합니다. 제안이 여러 번 오갔으니 더 좋은 조건이어야 합니다.</translation>
    </message>
    <message>
        <source>Declines: it would feed {player}, who is in the lead.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>거절합니다. 선두인 {player:~을;를} 도와주게 됩니다.</translation>
    </message>
    <message>
        <source>Declines: {player} would gain more by it.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>거절합니다. {player:~이;가} 더 이득을 봅니다.</translation>
    </message>
    <message>
        <source>Giving {give} away is cheaper than planting it (coins: about {gain:+.1f}).</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>{give:~은;는} 심느니 그냥 주는 편이 낫습니다(금화 약 {gain:+.1f}).</translation>
    </message>
    <message>
        <source>Has a use for {get}, and it costs nothing (coins: about {gain:+.1f}).</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>{get:~은;는} 쓸모가 있고 공짜입니다(금화 약 {gain:+.1f}).</translation>
    </message>
    <message>
        <source>Gets {get} and is rid of {give}, which would spoil a field (coins: about {gain:+.1f}).</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>{get:~을;를} 얻고, 밭을 망칠 {give:~을;를} 처분합니다(금화 약 {gain:+.1f}).</translation>
    </message>
    <message>
        <source>Has more use for {get} than for {give} (coins: about {gain:+.1f}).</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>{give}보다 {get:~이;가} 더 쓸모 있습니다(금화 약 {gain:+.1f}).</translation>
    </message>
    <message>
        <source>{player} gets {beans}, which you grow.</source>
        <extracomment>games/bohnanza/coach.py</extracomment>
        <translation>내가 키우는 {beans:~을;를} {player:~이;가} 가져갔습니다.</translation>
    </message>
    <message>
        <source>Bohnanza has one deal, and the first seat starts.</source>
        <extracomment>games/bohnanza/dealer.py</extracomment>
        <translation>보난자는 카드를 한 번만 나누며, 첫 번째 자리부터 시작합니다.</translation>
    </message>
    <message>
        <source>Bean</source>
        <extracomment>games/bohnanza/dealer.py</extracomment>
        <translation>콩</translation>
    </message>
    <message>
        <source>The deal has beans that this deck lacks.</source>
        <extracomment>games/bohnanza/dealer.py</extracomment>
        <translation>이 덱에 없는 콩이 들어 있습니다.</translation>
    </message>
    <message numerus="yes">
        <source>{n} more {bean} are yet to be seen.</source>
        <extracomment>games/bohnanza/facts.py</extracomment>
        <translation>
            <numerusform>{bean:~은;는} 아직 {n}장이 안 나왔습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your {bean} field can&apos;t pay more.</source>
        <extracomment>games/bohnanza/facts.py</extracomment>
        <translation>내 {bean} 밭은 값이 더 오르지 않습니다.</translation>
    </message>
    <message numerus="yes">
        <source>You hold {n} cards for your {bean} field.</source>
        <extracomment>games/bohnanza/facts.py</extracomment>
        <translation>
            <numerusform>{bean} 밭에 심을 카드가 손에 {n}장 있습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your {bean} field is {n} beans short of paying {coins}.</source>
        <extracomment>games/bohnanza/facts.py</extracomment>
        <translation>
            <numerusform>내 {bean} 밭은 {n}장만 더 심으면 금화 {coins}개가 됩니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>You grow {bean}.</source>
        <extracomment>games/bohnanza/facts.py</extracomment>
        <translation>나는 {bean:~을;를} 키우고 있습니다.</translation>
    </message>
    <message>
        <source>{bean} fits none of your fields.</source>
        <extracomment>games/bohnanza/facts.py</extracomment>
        <translation>{bean:~을;를} 심을 밭이 없습니다.</translation>
    </message>
    <message>
        <source>{player} grows {bean}.</source>
        <extracomment>games/bohnanza/facts.py</extracomment>
        <translation>{player:~은;는} {bean:~을;를} 키우고 있습니다.</translation>
    </message>
    <message>
        <source>You already have three fields.</source>
        <extracomment>games/bohnanza/fields.py</extracomment>
        <translation>이미 밭이 세 개입니다.</translation>
    </message>
    <message>
        <source>These rules sell no third field.</source>
        <extracomment>games/bohnanza/fields.py</extracomment>
        <translation>이 규칙에서는 세 번째 밭을 살 수 없습니다.</translation>
    </message>
    <message>
        <source>Wait for your turn.</source>
        <extracomment>games/bohnanza/fields.py</extracomment>
        <translation>차례를 기다리세요.</translation>
    </message>
    <message numerus="yes">
        <source>The third field costs {n} coins.</source>
        <extracomment>games/bohnanza/fields.py</extracomment>
        <translation>
            <numerusform>세 번째 밭은 금화 {n}개입니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>The idea</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>게임 개요</translation>
    </message>
    <message>
        <source>A turn</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>차례 진행</translation>
    </message>
    <message>
        <source>Fields</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>밭</translation>
    </message>
    <message>
        <source>Trading</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>거래</translation>
    </message>
    <message>
        <source>Harvesting</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>수확</translation>
    </message>
    <message>
        <source>The end</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>게임 종료</translation>
    </message>
    <message>
        <source>Beans</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>콩</translation>
    </message>
    <message>
        <source>Bohnanza</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>보난자</translation>
    </message>
    <message>
        <source>Designed by Uwe Rosenberg. This program is unaffiliated.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>우베 로젠베르크가 만든 게임입니다. 이 프로그램은 원작과 관련이 없습니다.</translation>
    </message>
    <message>
        <source>You are a bean farmer. Grow beans of one kind in each field, and sell them for coins. Most coins wins.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>콩 농부가 되어 밭마다 한 종류의 콩을 키우고, 팔아서 금화를 법니다. 금화가 가장 많은 사람이 이깁니다.</translation>
    </message>
    <message>
        <source>Your hand can never be reordered. Beans are planted from the front, and new ones join at the back.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>손에 든 카드의 순서는 바꿀 수 없습니다. 맨 앞의 콩부터 심고, 새 카드는 맨 뒤에 놓습니다.</translation>
    </message>
    <message numerus="yes">
        <source>Everyone starts with {n} cards.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>
            <numerusform>모두 카드 {n}장으로 시작합니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Starting hands hold {low} to {high} cards: later seats get more.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>처음에는 {low}~{high}장을 받으며, 순서가 늦을수록 많이 받습니다.</translation>
    </message>
    <message>
        <source>Of your own hand you see only the front card, and those drawn in this turn.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>자기 카드는 맨 앞 카드와 이번 차례에 뽑은 카드만 볼 수 있습니다.</translation>
    </message>
    <message numerus="yes">
        <source>You have {n} fields.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>
            <numerusform>밭은 {n}개입니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>One kind may grow in two fields, which are paid separately.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>같은 콩을 두 밭에 심어도 되며, 값은 따로 계산합니다.</translation>
    </message>
    <message>
        <source>A bean must join its own kind.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>같은 콩이 있는 밭에 심어야 합니다.</translation>
    </message>
    <message>
        <source>When a bean fits no field, you must harvest one, even for nothing.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>심을 밭이 없으면 금화를 못 받더라도 밭 하나를 수확해야 합니다.</translation>
    </message>
    <message numerus="yes">
        <source>Buy a third field for {n} coins</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>
            <numerusform>금화 {n}개로 세 번째 밭 사기</numerusform>
        </translation>
    </message>
    <message>
        <source>Tap the plot that is for sale. It is worth nothing at the end.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>매물로 나온 땅을 누르세요. 게임이 끝날 때 점수는 되지 않습니다.</translation>
    </message>
    <message>
        <source>There is no trading in the duel.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>2인 대결에는 거래가 없습니다.</translation>
    </message>
    <message>
        <source>Every trade is with the player whose turn it is.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>거래는 지금 차례인 사람하고만 합니다.</translation>
    </message>
    <message>
        <source>Hand cards may come from any place in the hand. Planted beans and coins are never traded.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>손에 든 카드는 위치에 상관없이 거래할 수 있습니다. 심은 콩과 금화는 거래할 수 없습니다.</translation>
    </message>
    <message>
        <source>Beans that you receive are set aside. They never enter your hand, and can&apos;t be traded on.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>받은 콩은 옆에 따로 둡니다. 손에 넣거나 다시 거래할 수 없습니다.</translation>
    </message>
    <message>
        <source>The sides need not be equal. A gift needs consent, like any trade.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>주고받는 장수는 달라도 됩니다. 선물도 상대가 동의해야 합니다.</translation>
    </message>
    <message>
        <source>These rules have no gifts: each side gives at least one card.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>이 규칙에는 선물이 없습니다. 양쪽 모두 한 장 이상 내야 합니다.</translation>
    </message>
    <message>
        <source>Cards may be given or asked for face down. They are shown once the deal is made.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>카드를 뒷면으로 주거나 요구할 수 있습니다. 거래가 성사되면 공개합니다.</translation>
    </message>
    <message numerus="yes">
        <source>A player may have {n} offers standing.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>
            <numerusform>제안은 한 사람이 {n}개까지 걸어 둘 수 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>An offer to everyone goes to the first who accepts.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>모두에게 한 제안은 먼저 수락한 사람과 성사됩니다.</translation>
    </message>
    <message>
        <source>The whole field is sold at once. The foot of a card shows how many beans earn each heap of coins.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>밭의 콩은 한꺼번에 팝니다. 몇 장에 금화 몇 개인지는 카드 아래쪽에 나와 있습니다.</translation>
    </message>
    <message>
        <source>Here, {few} beans pay {low}, and {many} or more pay {high}.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>이 콩은 {few}장이면 금화 {low}개, {many}장 이상이면 {high}개입니다.</translation>
    </message>
    <message>
        <source>You may harvest at any time, even on another player&apos;s turn.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>수확은 다른 사람의 차례에도 언제든 할 수 있습니다.</translation>
    </message>
    <message>
        <source>In the duel you harvest only on your own turn.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>2인 대결에서는 자기 차례에만 수확합니다.</translation>
    </message>
    <message>
        <source>You can harvest only when forced, or at the end of your turn.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>수확은 어쩔 수 없을 때나 자기 차례가 끝날 때만 할 수 있습니다.</translation>
    </message>
    <message>
        <source>A field of one bean can&apos;t be harvested while you have a bigger field.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>두 장 이상인 밭이 있으면 한 장뿐인 밭은 수확할 수 없습니다.</translation>
    </message>
    <message>
        <source>Coins come from a bank, and all harvested cards are discarded.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>금화는 은행에서 받고, 수확한 카드는 모두 버립니다.</translation>
    </message>
    <message>
        <source>One harvested card turns into each coin, and the rest are discarded.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>수확한 카드 중 받을 금화 수만큼은 금화가 되고, 나머지는 버립니다.</translation>
    </message>
    <message>
        <source>The match ends when the deck runs out.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>더미가 떨어지면 게임이 끝납니다.</translation>
    </message>
    <message numerus="yes">
        <source>The match ends when the deck has run out {n} times. Until then, the discards make a new deck.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>
            <numerusform>더미가 {n}번 떨어지면 게임이 끝납니다. 그전에는 버린 카드를 섞어 새 더미를 만듭니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards already turned up are played out first.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>이미 펼친 카드는 끝까지 처리합니다.</translation>
    </message>
    <message>
        <source>All fields are then harvested. Cards in hand pay nothing.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>그런 다음 모든 밭을 수확합니다. 손에 남은 카드는 점수가 되지 않습니다.</translation>
    </message>
    <message numerus="yes">
        <source>{n} cards</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>
            <numerusform>{n}장</numerusform>
        </translation>
    </message>
    <message>
        <source>The next best move is about as good.</source>
        <extracomment>games/bohnanza/hints.py</extracomment>
        <translation>그다음으로 좋은 수도 거의 차이가 없습니다.</translation>
    </message>
    <message>
        <source>You have no such field.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>그런 밭은 없습니다.</translation>
    </message>
    <message>
        <source>That card can&apos;t be discarded now.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>그 카드는 지금 버릴 수 없습니다.</translation>
    </message>
    <message>
        <source>A card picked blind needs an empty field.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>보지 않고 고른 카드는 빈 밭에만 심을 수 있습니다.</translation>
    </message>
    <message>
        <source>Further beans must fit without a harvest.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>추가로 심는 콩은 수확하지 않고도 심을 수 있어야 합니다.</translation>
    </message>
    <message>
        <source>A field holds one kind of bean. Harvest it first.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>한 밭에는 한 종류만 심습니다. 먼저 수확하세요.</translation>
    </message>
    <message>
        <source>Planting waits until trading has ended.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>거래가 끝난 뒤에 심을 수 있습니다.</translation>
    </message>
    <message>
        <source>Beans are planted from the front of the hand.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>콩은 맨 앞 카드부터 심습니다.</translation>
    </message>
    <message>
        <source>Only the card drawn last can be planted now.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>지금은 마지막에 뽑은 카드만 심을 수 있습니다.</translation>
    </message>
    <message>
        <source>That card can&apos;t be planted now.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>그 카드는 지금 심을 수 없습니다.</translation>
    </message>
    <message>
        <source>That field is empty.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>그 밭은 비어 있습니다.</translation>
    </message>
    <message>
        <source>You must plant the front card first.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>맨 앞 카드를 먼저 심어야 합니다.</translation>
    </message>
    <message>
        <source>Every bean that is set aside must be planted.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>따로 둔 콩은 모두 심어야 합니다.</translation>
    </message>
    <message>
        <source>Plant or discard each bean that was left for you.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>상대가 남긴 콩을 하나씩 심거나 버리세요.</translation>
    </message>
    <message>
        <source>Each player makes one offer a turn, in turn order.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>제안은 순서대로 한 차례에 한 번씩만 합니다.</translation>
    </message>
    <message>
        <source>Plant beans in the order they come, and trade your way out of trouble.</source>
        <extracomment>games/bohnanza/listing.py</extracomment>
        <translation>들어온 순서대로 콩을 심고, 곤란하면 거래로 풀어 가세요.</translation>
    </message>
    <message>
        <source>“{text}” isn&apos;t a move in this game.</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>이 게임에 없는 수입니다: ‘{text}’.</translation>
    </message>
    <message>
        <source>Plant {bean} in field {field}</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>{field}번 밭에 {bean} 심기</translation>
    </message>
    <message>
        <source>Harvest field {field}</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>{field}번 밭 수확</translation>
    </message>
    <message>
        <source>Buy the third field</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>세 번째 밭 사기</translation>
    </message>
    <message>
        <source>Discard {bean}</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>{bean} 버리기</translation>
    </message>
    <message>
        <source>End trading</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>거래 끝내기</translation>
    </message>
    <message>
        <source>End the turn</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>차례 끝내기</translation>
    </message>
    <message>
        <source>Plant no more</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>그만 심기</translation>
    </message>
    <message>
        <source>Make no offer</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>제안하지 않기</translation>
    </message>
    <message>
        <source>Accept the offer from {player}</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>{player}의 제안 수락</translation>
    </message>
    <message>
        <source>Decline the offer from {player}</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>{player}의 제안 거절</translation>
    </message>
    <message>
        <source>Take the offer back</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>제안 철회</translation>
    </message>
    <message>
        <source>Ask to trade</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>거래 요청</translation>
    </message>
    <message>
        <source>Don&apos;t trade</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>거래 안 함</translation>
    </message>
    <message>
        <source>everyone</source>
        <comment>whom an offer is to</comment>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>모두</translation>
    </message>
    <message>
        <source>Offer {give} as a gift (to: {player})</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>{player}에게 {give} 선물 제안</translation>
    </message>
    <message>
        <source>Ask for {want} as a gift (to: {player})</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>{player}에게 {want} 선물 요청</translation>
    </message>
    <message>
        <source>Offer {give} for {want} (to: {player})</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>{player}에게 {give:~을;를} 주고 {want:~을;를} 받는 거래 제안</translation>
    </message>
    <message>
        <source>Current edition</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>현행판</translation>
    </message>
    <message>
        <source>Older edition, with a duel for two</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>구판(2인 대결 포함)</translation>
    </message>
    <message>
        <source>Three fields and blind trades</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>밭 세 개와 비공개 거래</translation>
    </message>
    <message>
        <source>Passes through the deck</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>더미를 도는 횟수</translation>
    </message>
    <message>
        <source>The match ends when the deck has run out this many times.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>더미가 이 횟수만큼 떨어지면 게임이 끝납니다.</translation>
    </message>
    <message>
        <source>As usual</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>기본대로</translation>
    </message>
    <message>
        <source>Deck and turn</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>덱과 차례 진행</translation>
    </message>
    <message>
        <source>Decides the beans in the deck, the number of fields and the steps of a turn.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>덱에 들어가는 콩, 밭의 수, 차례의 단계를 정합니다.</translation>
    </message>
    <message>
        <source>Protect single beans</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>한 장뿐인 밭 보호</translation>
    </message>
    <message>
        <source>One kind in two fields</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>같은 콩을 두 밭에</translation>
    </message>
    <message>
        <source>Otherwise a bean must join its own kind.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>끄면 같은 콩이 있는 밭에 심어야 합니다.</translation>
    </message>
    <message>
        <source>Gifts</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>선물</translation>
    </message>
    <message>
        <source>One side of a trade may be empty.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>한쪽이 아무것도 내지 않아도 됩니다.</translation>
    </message>
    <message>
        <source>Your own hand</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>자기 카드</translation>
    </message>
    <message>
        <source>How much of your own hand you may look at.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>자기 카드를 어디까지 볼 수 있는지 정합니다.</translation>
    </message>
    <message>
        <source>All cards</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>모든 카드</translation>
    </message>
    <message>
        <source>Only the front card and those just drawn</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>맨 앞 카드와 방금 뽑은 카드만</translation>
    </message>
    <message>
        <source>Red beans pay</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>팥의 값</translation>
    </message>
    <message>
        <source>The long scale needs coins from a bank.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>긴 가격표를 쓰려면 금화를 은행에서 받아야 합니다.</translation>
    </message>
    <message>
        <source>1 to 4 coins for 2 to 5 beans</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>2~5장에 금화 1~4개</translation>
    </message>
    <message>
        <source>1 to 6 coins for 3 to 8 beans</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>3~8장에 금화 1~6개</translation>
    </message>
    <message>
        <source>Coins come from</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>금화의 출처</translation>
    </message>
    <message>
        <source>Cards that turn into coins leave the deck, so each pass is shorter than the last.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>금화가 된 카드는 더미에서 빠지므로 바퀴마다 더미가 줄어듭니다.</translation>
    </message>
    <message>
        <source>The harvested cards</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>수확한 카드</translation>
    </message>
    <message>
        <source>A bank</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>은행</translation>
    </message>
    <message>
        <source>A tie goes to</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>동점일 때 승자</translation>
    </message>
    <message>
        <source>Who wins when several players have the most coins.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>금화가 가장 많은 사람이 여럿일 때 누가 이기는지 정합니다.</translation>
    </message>
    <message>
        <source>The latest in turn order</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>순서가 가장 늦은 사람</translation>
    </message>
    <message>
        <source>The biggest hand</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>카드가 가장 많은 사람</translation>
    </message>
    <message>
        <source>All who are tied</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>동점자 모두</translation>
    </message>
    <message>
        <source>Eight kinds of bean, for 3 to 5 players.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>콩 여덟 종류로 하는 3~5인용 규칙입니다.</translation>
    </message>
    <message>
        <source>More kinds of bean and a third field to buy, for 2 to 7 players. Two play without trading.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>콩 종류가 더 많고 세 번째 밭을 살 수 있는 2~7인용 규칙입니다. 둘이서는 거래 없이 합니다.</translation>
    </message>
    <message>
        <source>A long house variant for 2 to 7. One pass takes about 65 turns, three passes up to 200.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>2~7인용의 긴 변형 규칙입니다. 한 바퀴에 약 65차례, 세 바퀴면 200차례까지 걸립니다.</translation>
    </message>
    <message>
        <source>The current edition is for 3 to 5 players.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>현행판은 3~5인용입니다.</translation>
    </message>
    <message>
        <source>Deal!</source>
        <comment>a trade is agreed</comment>
        <extracomment>games/bohnanza/table/animation.py</extracomment>
        <translation>거래 성사!</translation>
    </message>
    <message>
        <source>Pass {number} of {count}</source>
        <comment>through the deck</comment>
        <extracomment>games/bohnanza/table/animation.py</extracomment>
        <translation>{number}/{count}바퀴</translation>
    </message>
    <message>
        <source>The discards are shuffled into a new deck.</source>
        <extracomment>games/bohnanza/table/animation.py</extracomment>
        <translation>버린 카드를 섞어 새 더미를 만듭니다.</translation>
    </message>
    <message>
        <source>The last pass</source>
        <extracomment>games/bohnanza/table/animation.py</extracomment>
        <translation>마지막 바퀴</translation>
    </message>
    <message>
        <source>The deck has run out for the last time.</source>
        <extracomment>games/bohnanza/table/animation.py</extracomment>
        <translation>마지막 더미가 떨어졌습니다.</translation>
    </message>
    <message>
        <source>Top price!</source>
        <extracomment>games/bohnanza/table/animation.py</extracomment>
        <translation>최고가!</translation>
    </message>
    <message>
        <source>Harvest</source>
        <extracomment>games/bohnanza/table/animation.py</extracomment>
        <translation>수확</translation>
    </message>
    <message>
        <source>Takes the lead</source>
        <extracomment>games/bohnanza/table/animation.py</extracomment>
        <translation>선두로 나섭니다</translation>
    </message>
    <message>
        <source>These rules have no face-down trades.</source>
        <extracomment>games/bohnanza/table/bargaining.py</extracomment>
        <translation>이 규칙에는 뒷면 거래가 없습니다.</translation>
    </message>
    <message>
        <source>That is too many cards to ask for.</source>
        <extracomment>games/bohnanza/table/bargaining.py</extracomment>
        <translation>그렇게 많이 요구할 수는 없습니다.</translation>
    </message>
    <message>
        <source>The offer doesn&apos;t ask for that bean.</source>
        <extracomment>games/bohnanza/table/bargaining.py</extracomment>
        <translation>이 제안에서 원하는 콩이 아닙니다.</translation>
    </message>
    <message>
        <source>{bean}, at the front</source>
        <extracomment>games/bohnanza/table/cards.py</extracomment>
        <translation>{bean}, 맨 앞</translation>
    </message>
    <message>
        <source>{bean}, number {place} from the front</source>
        <extracomment>games/bohnanza/table/cards.py</extracomment>
        <translation>{bean}, 앞에서 {place}번째</translation>
    </message>
    <message>
        <source>Plant</source>
        <comment>step of a turn</comment>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>심기</translation>
    </message>
    <message>
        <source>Trade</source>
        <comment>step of a turn</comment>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>거래</translation>
    </message>
    <message numerus="yes">
        <source>Draw {n} cards to the back of the hand.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>
            <numerusform>{n}장을 뽑아 맨 뒤에 놓습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>step of a turn</comment>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>뽑기</translation>
    </message>
    <message>
        <source>The front card must be planted. The next one may follow.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>맨 앞 카드는 꼭 심습니다. 다음 카드도 심을 수 있습니다.</translation>
    </message>
    <message>
        <source>Turn up two cards. Keep them or trade them, and hand cards too.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>두 장을 펼쳐 갖거나 거래합니다. 손에 든 카드도 거래할 수 있습니다.</translation>
    </message>
    <message>
        <source>Plant the rest</source>
        <comment>step of a turn</comment>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>마저 심기</translation>
    </message>
    <message>
        <source>Every bean that was kept or received must be planted.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>가졌거나 받은 콩은 모두 심어야 합니다.</translation>
    </message>
    <message>
        <source>Leftovers</source>
        <comment>step of a turn</comment>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>남은 콩</translation>
    </message>
    <message>
        <source>Plant or discard each bean that the opponent left.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>상대가 남긴 콩을 하나씩 심거나 버립니다.</translation>
    </message>
    <message>
        <source>Plant one or two cards from the front. Then one card may be discarded.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>앞에서부터 한두 장을 심습니다. 그 뒤 한 장을 버릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Turn up</source>
        <comment>step of a turn</comment>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>펼치기</translation>
    </message>
    <message>
        <source>Turn up three cards; matching top discards join them. Plant any, and leave the rest.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>세 장을 펼치고, 버린 카드 맨 위의 같은 콩도 더합니다. 원하는 만큼 심고 나머지는 남깁니다.</translation>
    </message>
    <message>
        <source>The front card must be planted.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>맨 앞 카드는 꼭 심습니다.</translation>
    </message>
    <message>
        <source>Plant more</source>
        <comment>step of a turn</comment>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>더 심기</translation>
    </message>
    <message>
        <source>Any other hand cards may follow, if they fit without a harvest.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>수확 없이 심을 수 있다면 다른 카드도 심을 수 있습니다.</translation>
    </message>
    <message>
        <source>Draw two cards. They may be planted if they fit, the last one first.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>두 장을 뽑습니다. 맞는 밭이 있으면 나중 카드부터 심을 수 있습니다.</translation>
    </message>
    <message>
        <source>Each player may make one offer. All that is traded is then planted.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>각자 한 번씩 제안합니다. 그런 다음 거래한 콩을 모두 심습니다.</translation>
    </message>
    <message>
        <source>Each player may make one offer. The first deal ends the step, and is planted at once.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>각자 한 번씩 제안합니다. 거래가 하나 성사되면 바로 심고 단계를 마칩니다.</translation>
    </message>
    <message>
        <source>Harvest</source>
        <comment>step of a turn</comment>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>수확</translation>
    </message>
    <message>
        <source>Harvest any fields. An empty hand then draws five cards.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>원하는 밭을 수확합니다. 손이 비었으면 다섯 장을 뽑습니다.</translation>
    </message>
    <message numerus="yes">
        <source>{n} cards left</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>
            <numerusform>{n}장 남음</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deck: {n} cards</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>
            <numerusform>더미: {n}장</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Discards: {n} cards</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>
            <numerusform>버린 카드: {n}장</numerusform>
        </translation>
    </message>
    <message>
        <source>Discards</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>버린 카드</translation>
    </message>
    <message>
        <source>Top discard: {bean}</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>버린 카드 맨 위: {bean}</translation>
    </message>
    <message>
        <source>Face-up cards</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>펼친 카드</translation>
    </message>
    <message>
        <source>Beans to plant: {beans}</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>심을 콩: {beans}</translation>
    </message>
    <message>
        <source>No field takes {bean}. Make room:</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>{bean:~을;를} 심을 밭이 없습니다. 자리를 내세요:</translation>
    </message>
    <message numerus="yes">
        <source>Harvest {beans} for {n} coins</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>
            <numerusform>{beans} 수확(금화 {n}개)</numerusform>
        </translation>
    </message>
    <message>
        <source>Offer in the making</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>작성 중인 제안</translation>
    </message>
    <message>
        <source>Tap the beans you want:</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>원하는 콩을 누르세요:</translation>
    </message>
    <message>
        <source>Offer to {player}</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>{player}에게 제안</translation>
    </message>
    <message>
        <source>Counter-offer to {player}</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>{player}에게 역제안</translation>
    </message>
    <message>
        <source>To</source>
        <comment>whom an offer is to</comment>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>상대</translation>
    </message>
    <message>
        <source>{side}: {bean}. Tap to take it out.</source>
        <comment>side is “I give” or “I want”</comment>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>{side}: {bean}. 누르면 뺍니다.</translation>
    </message>
    <message>
        <source>{player} gives</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>{player:~이;가} 줄 콩</translation>
    </message>
    <message>
        <source>Tap beans below</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>아래 콩을 누르세요</translation>
    </message>
    <message>
        <source>Drag or tap your cards</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>카드를 끌거나 누르세요</translation>
    </message>
    <message>
        <source>Give it face up</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>앞면으로 주기</translation>
    </message>
    <message>
        <source>Give it face down</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>뒷면으로 주기</translation>
    </message>
    <message>
        <source>{player} wants</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>{player:~이;가} 받을 콩</translation>
    </message>
    <message>
        <source>Give {bean}</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>{bean} 주기</translation>
    </message>
    <message>
        <source>Ask for {bean}</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>{bean} 요청</translation>
    </message>
    <message>
        <source>Back to the offers</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>제안 목록으로</translation>
    </message>
    <message>
        <source>Empty the offer</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>제안 비우기</translation>
    </message>
    <message>
        <source>{player} agrees</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>{player} 동의</translation>
    </message>
    <message>
        <source>Send offer</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>제안하기</translation>
    </message>
    <message>
        <source>Set aside</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>심을 콩</translation>
    </message>
    <message>
        <source>Front: planted first</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>맨 앞: 먼저 심음</translation>
    </message>
    <message>
        <source>Keep trading open</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>거래 열어 두기</translation>
    </message>
    <message>
        <source>Trading will wait</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>거래 대기 중</translation>
    </message>
    <message>
        <source>{player}, set aside: {beans}</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>{player}, 심을 콩: {beans}</translation>
    </message>
    <message numerus="yes">
        <source>{player}: {n} cards in hand</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>
            <numerusform>{player}: 손에 {n}장</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player}: {n} coins</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>
            <numerusform>{player}: 금화 {n}개</numerusform>
        </translation>
    </message>
    <message>
        <source>{player}: peek</source>
        <comment>button: look at one&apos;s own hand</comment>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>{player}: 패 보기</translation>
    </message>
    <message>
        <source>may have to be harvested</source>
        <comment>a field, read aloud</comment>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>수확해야 할 수도 있음</translation>
    </message>
    <message>
        <source>Harvest</source>
        <comment>button</comment>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>수확</translation>
    </message>
    <message>
        <source>Full</source>
        <comment>a field pays all it can</comment>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>최고가</translation>
    </message>
    <message numerus="yes">
        <source>{n} more pay {coins}</source>
        <comment>beans</comment>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>
            <numerusform>{n}장 더: 금화 {coins}</numerusform>
        </translation>
    </message>
    <message>
        <source>needs {count}</source>
        <comment>beans that a field lacks for its next coin; very short</comment>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>{count}장 더</translation>
    </message>
    <message>
        <source>{player}, field {number}: empty</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>{player}, {number}번 밭: 비어 있음</translation>
    </message>
    <message numerus="yes">
        <source>{player}, field {number}: {beans}, worth {n} coins. {outlook}</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>
            <numerusform>{player}, {number}번 밭: {beans}, 금화 {n}개. {outlook}</numerusform>
        </translation>
    </message>
    <message>
        <source>It can&apos;t pay more.</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>값이 더 오르지 않습니다.</translation>
    </message>
    <message numerus="yes">
        <source>{n} more beans make it {coins}.</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>
            <numerusform>{n}장 더 심으면 금화 {coins}개입니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Buy: {n} coins</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>
            <numerusform>구입: 금화 {n}</numerusform>
        </translation>
    </message>
    <message>
        <source>On a bot&apos;s turn, wait for me</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>봇 차례에 나를 기다리기</translation>
    </message>
    <message>
        <source>Other offers are passed over. Play always waits once you have asked to trade.</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>그 밖의 제안은 넘어갑니다. 거래를 요청했을 때는 항상 기다립니다.</translation>
    </message>
    <message>
        <source>Always</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>항상</translation>
    </message>
    <message>
        <source>Drop it on your own field to ask for that bean, or on a grower&apos;s field to ask their price.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>내 밭에 놓으면 그 콩을 요청하고, 이 콩을 키우는 사람의 밭에 놓으면 값을 물어봅니다.</translation>
    </message>
    <message>
        <source>Green needs a field. Both pay 1 coin, but you hold two more Red. Harvest the Soy.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>완두콩을 심을 밭이 필요합니다. 두 밭 모두 금화 1개짜리지만, 손에 팥이 두 장 더 있습니다. 대두를 수확하세요.</translation>
    </message>
    <message>
        <source>Red now pays 2 coins, and each further Red adds one, up to 4.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>이제 팥은 금화 2개입니다. 한 장 더 심을 때마다 1개씩 늘어 4개까지 됩니다.</translation>
    </message>
    <message>
        <source>Harvest the right field</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>수확할 밭 고르기</translation>
    </message>
    <message>
        <source>Look at your hand before you make room.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>자리를 내기 전에 손에 든 카드를 보세요.</translation>
    </message>
    <message>
        <source>The cloth, under which {player} hides a card</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>{player:~이;가} 패를 숨기는 천</translation>
    </message>
    <message>
        <source>Hid month {month}</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>{month}월 숨김</translation>
    </message>
    <message>
        <source>Bet on {months}</source>
        <comment>what a player did, in Echobo</comment>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>{months}월에 베팅</translation>
    </message>
    <message>
        <source>Habits of {player}</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>{player}의 버릇</translation>
    </message>
    <message>
        <source>After each round, this counts the months that were hidden and bet on.</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>판이 끝날 때마다 숨긴 월과 베팅한 월을 여기에 셉니다.</translation>
    </message>
    <message numerus="yes">
        <source>hidden {n} times</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>
            <numerusform>{n}번 나옴</numerusform>
        </translation>
    </message>
    <message>
        <source>not hidden yet</source>
        <comment>of a month, in Echobo</comment>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>아직 안 나옴</translation>
    </message>
    <message numerus="yes">
        <source>{n} bets on it</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>
            <numerusform>베팅 {n}번</numerusform>
        </translation>
    </message>
    <message>
        <source>Neither hidden nor bet on: {months}</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>숨긴 적도 베팅도 없는 월: {months}</translation>
    </message>
    <message>
        <source>That ribbon would take them from 4 points to 8, and you hold no card of its month. Stop.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>그 띠를 먹으면 상대는 4점에서 8점이 되는데, 손에 같은 월의 패가 없습니다. 스톱하세요.</translation>
    </message>
    <message numerus="yes">
        <source>{n} points, stop at {need}</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>
            <numerusform>{n}점, {need}점부터 스톱</numerusform>
        </translation>
    </message>
    <message>
        <source>Win ×{factor}</source>
        <comment>what a win would be multiplied by; short</comment>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>이기면 ×{factor}</translation>
    </message>
    <message>
        <source>Risk: {penalties}</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>{penalties} 위험</translation>
    </message>
    <message numerus="yes">
        <source>{n} ppeok made</source>
        <comment>after a player&apos;s name</comment>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>
            <numerusform>뻑 {n}번</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} flip-only turns left</source>
        <comment>after a player&apos;s name</comment>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>
            <numerusform>폭탄패 {n}장 남음</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With {n} more cards: {set}</source>
        <extracomment>games/hachihachi/dilemma.py</extracomment>
        <translation>
            <numerusform>{n}장 더 먹으면 {set}</numerusform>
        </translation>
    </message>
    <message>
        <source>Your hand has only ribbons and junk. Poor hands are paid here: this one is worth 2 kan, of 12 points each. Doubled, that is 48 points from each opponent.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>손에 띠와 피뿐입니다. 이 게임에서는 나쁜 패가 점수가 됩니다. 이 패는 2관이고, 1관은 12점입니다. 두 배가 되어 각 상대에게서 48점을 받습니다.</translation>
    </message>
    <message>
        <source>Capture all three, and you may stop the round. They are worth 7 kan: doubled, that is 168 points from each opponent. Play on!</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>세 장을 다 먹으면 스톱할 수 있습니다. 7관짜리이고, 두 배가 되어 각 상대에게서 168점을 받습니다. 계속해 보세요!</translation>
    </message>
    <message>
        <source>Dealt: {kan}</source>
        <comment>the worth of a dealt hand; short</comment>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>손패 족보: {kan}</translation>
    </message>
    <message>
        <source>Stakes ×{factor}</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>정산 ×{factor}</translation>
    </message>
    <message>
        <source>{player} has the most card points, but nets {points:+}.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>패 점수는 {player:~이;가} 가장 높지만, 정산하면 {points:+}점입니다.</translation>
    </message>
    <message>
        <source>May be void</source>
        <comment>the round; very short</comment>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>판 무효 위험</translation>
    </message>
    <message>
        <source>Discards that the team can still afford</source>
        <extracomment>games/hanabi/table/figures.py</extracomment>
        <translation>팀이 앞으로 버려도 되는 횟수</translation>
    </message>
    <message>
        <source>Cards gained for each clue</source>
        <extracomment>games/hanabi/table/figures.py</extracomment>
        <translation>힌트 하나로 얻은 카드의 수</translation>
    </message>
    <message>
        <source>Lays {cards}.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>{cards:~을;를} 냅니다.</translation>
    </message>
    <message>
        <source>No card in the hand follows.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>손에 이어 낼 패가 없습니다.</translation>
    </message>
    <message>
        <source>No run is longer.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>이보다 길게 이어 낼 수는 없습니다.</translation>
    </message>
    <message>
        <source>No other card can be laid now.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>지금 낼 수 있는 패는 이것뿐입니다.</translation>
    </message>
    <message>
        <source>The run can go on with {cards}.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>이어서 {cards}도 낼 수 있습니다.</translation>
    </message>
    <message>
        <source>If {other} passes, {player} flips a new card.</source>
        <extracomment>games/hiyoko/drawing.py</extracomment>
        <translation>{other:~이;가} 패스하면 {player:~이;가} 새 패를 뒤집습니다.</translation>
    </message>
    <message>
        <source>Four months have other numbers in this game: willow is 2, paulownia 6, peony 11 and plum 12. Go by the number in a card&apos;s corner.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>이 게임에서는 네 달의 숫자가 다릅니다. 비는 2, 오동은 6, 모란은 11, 매조는 12입니다. 패 모서리의 숫자를 보세요.</translation>
    </message>
    <message>
        <source>When nobody can follow, a card is flipped. Press Next, and then choose your 5: that lays the whole run at once, and wins the round!</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>아무도 이어 내지 못하면 한 장을 뒤집습니다. ‘다음’을 누른 뒤 5월을 고르면 한 번에 다 내고 이 판을 이깁니다!</translation>
    </message>
    <message>
        <source>Lay a card of month {month}.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>{month}월 패를 내세요.</translation>
    </message>
    <message>
        <source>Lay a marked card.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>표시된 패를 내세요.</translation>
    </message>
    <message>
        <source>Choose one further on to lay the whole run up to it.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>뒤쪽 패를 고르면 거기까지 한 번에 냅니다.</translation>
    </message>
    <message>
        <source>Counts as month {month}</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>{month}월로 침</translation>
    </message>
    <message>
        <source>Counts as any month</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>어느 월로든 침</translation>
    </message>
    <message>
        <source>Counts as any month from {first} to {last}</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>{first}월부터 {last}월까지 어느 월로든 침</translation>
    </message>
    <message>
        <source>These cards change their month when they are flipped from the stock.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>이 패들은 더미에서 뒤집히면 월이 바뀝니다.</translation>
    </message>
    <message>
        <source>This card is the best of the three.</source>
        <extracomment>games/kingo/bots.py</extracomment>
        <translation>세 장 중 이 패가 가장 좋습니다.</translation>
    </message>
    <message>
        <source>A bust costs double.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>버스트하면 두 배를 냅니다.</translation>
    </message>
    <message>
        <source>16 or more loses the stake, even if the dealer is bust too.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>16 이상은 선이 함께 버스트해도 건 칩을 잃습니다.</translation>
    </message>
    <message>
        <source>Below {total} you must draw.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>{total} 미만이면 더 받아야 합니다.</translation>
    </message>
    <message>
        <source>At 15 or more you must stand.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>15 이상이면 멈춰야 합니다.</translation>
    </message>
    <message>
        <source>Draw, or stand. The nearest to 15 without going over wins.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>받거나 멈추세요. 15를 넘지 않고 가장 가까우면 이깁니다.</translation>
    </message>
    <message numerus="yes">
        <source>Yaku: {n} points</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>
            <numerusform>족보: {n}점</numerusform>
        </translation>
    </message>
    <message>
        <source>You are the bank, and must stand on this special hand.</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>내가 물주입니다. 이 특수 족보에서는 멈춰야 합니다.</translation>
    </message>
    <message>
        <source>Column {number} has 3 points or less, so it must draw.</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>{number}번 줄은 3끗 이하라서 꼭 받아야 합니다.</translation>
    </message>
    <message>
        <source>Column {number} is too high to draw, so it must stand.</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>{number}번 줄은 끗이 높아서 멈춰야 합니다.</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>a column&apos;s bets, in Oicho-Kabu</comment>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>승리</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>a column&apos;s bets, in Oicho-Kabu</comment>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>패배</translation>
    </message>
    <message>
        <source>Tied</source>
        <comment>a column&apos;s bets, in Oicho-Kabu</comment>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>무승부</translation>
    </message>
    <message>
        <source>Your last card comes covered, unless you turn that off. Squeeze it as players do: drag the cover slowly aside, and guess the month from its edge. A tap shows it at once.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>설정에서 끄지 않으면 마지막 패는 가려진 채로 옵니다. 덮은 패를 천천히 밀며 쪼아 보고, 가장자리로 몇 월인지 맞혀 보세요. 누르면 바로 보입니다.</translation>
    </message>
    <message>
        <source>A new deal for all, unless somebody has two brights.</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>광땡이 없으면 모두 재경기합니다.</translation>
    </message>
    <message>
        <source>… pairs of months {high} down to {low}</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>… {high}땡부터 {low}땡까지</translation>
    </message>
    <message>
        <source>… sums of {high} down to {low}</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>… {high}끗부터 {low}끗까지</translation>
    </message>
    <message>
        <source>No hand ranks lower.</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>이보다 낮은 패는 없습니다.</translation>
    </message>
    <message>
        <source>Drawing and standing are about equal: either makes {gain:+.1f} counters on average.</source>
        <extracomment>kits/betting/mind.py</extracomment>
        <translation>받으나 멈추나 거의 같습니다. 어느 쪽이든 평균 칩 {gain:+.1f}개입니다.</translation>
    </message>
    <message>
        <source>On average, drawing makes {draw:+.1f} counters and standing {stand:+.1f}.</source>
        <extracomment>kits/betting/mind.py</extracomment>
        <translation>평균적으로 받으면 칩 {draw:+.1f}개, 멈추면 {stand:+.1f}개입니다.</translation>
    </message>
    <message>
        <source>On average the bet breaks even.</source>
        <extracomment>kits/betting/mind.py</extracomment>
        <translation>평균적으로 이 베팅은 본전입니다.</translation>
    </message>
    <message>
        <source>On average the bet wins {share:.0%} of the counters staked.</source>
        <extracomment>kits/betting/mind.py</extracomment>
        <translation>평균적으로 건 칩의 {share:.0%}를 땁니다.</translation>
    </message>
    <message>
        <source>On average the bet loses {share:.0%} of the counters staked.</source>
        <extracomment>kits/betting/mind.py</extracomment>
        <translation>평균적으로 건 칩의 {share:.0%}를 잃습니다.</translation>
    </message>
    <message>
        <source>Without a clear edge, a small stake is best.</source>
        <extracomment>kits/betting/mind.py</extracomment>
        <translation>뚜렷이 유리하지 않으면 조금만 거는 것이 좋습니다.</translation>
    </message>
    <message>
        <source>Tap your covered card to see it.</source>
        <extracomment>kits/betting/presenter.py</extracomment>
        <translation>덮인 패를 눌러서 보세요.</translation>
    </message>
    <message>
        <source>Last round</source>
        <comment>the previous round, not the final one</comment>
        <extracomment>kits/betting/recap.py</extracomment>
        <translation>지난 판</translation>
    </message>
    <message>
        <source>Sets: {points}</source>
        <comment>points; short</comment>
        <extracomment>kits/fishing/counting/staging.py</extracomment>
        <translation>족보: {points}</translation>
    </message>
    <message>
        <source>Others&apos; sets: {points}</source>
        <comment>points; short</comment>
        <extracomment>kits/fishing/counting/staging.py</extracomment>
        <translation>상대 족보: {points}</translation>
    </message>
    <message>
        <source>Each opponent loses {points}.</source>
        <extracomment>kits/fishing/table/animation.py</extracomment>
        <translation>각 상대가 {points}점을 잃습니다.</translation>
    </message>
    <message>
        <source>Lightning went with month {month}</source>
        <comment>the wild card is spent; short</comment>
        <extracomment>kits/fishing/table/middle.py</extracomment>
        <translation>만능패는 {month}월에 사용됨</translation>
    </message>
    <message>
        <source>Others need</source>
        <comment>caption over the cards that would complete a set</comment>
        <extracomment>kits/fishing/table/middle.py</extracomment>
        <translation>상대 필요 패</translation>
    </message>
    <message>
        <source>You need</source>
        <comment>caption over the cards that would complete a set</comment>
        <extracomment>kits/fishing/table/middle.py</extracomment>
        <translation>내 필요 패</translation>
    </message>
    <message>
        <source>{player} needs</source>
        <comment>caption over the cards that would complete a set</comment>
        <extracomment>kits/fishing/table/middle.py</extracomment>
        <translation>{player} 필요 패</translation>
    </message>
    <message>
        <source>A yaku takes points from each opponent.</source>
        <extracomment>kits/fishing/table/panel.py</extracomment>
        <translation>약을 만들면 각 상대의 점수가 깎입니다.</translation>
    </message>
    <message numerus="yes">
        <source>{n}&#xa0;more</source>
        <comment>sets, at the end of a list</comment>
        <extracomment>kits/fishing/table/panel.py</extracomment>
        <translation>
            <numerusform>외 {n}개</numerusform>
        </translation>
    </message>
    <message>
        <source>Play your joker, or lay a card on the field.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>보너스패를 내거나 한 장을 바닥에 내세요.</translation>
    </message>
    <message>
        <source>This card captures nothing. Lay it on the field, or choose a marked one.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>이 패로는 먹을 것이 없습니다. 바닥에 내거나 표시된 패를 고르세요.</translation>
    </message>
    <message>
        <source>Put it on the field, where it will stay.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>바닥에 내세요. 그대로 바닥에 남습니다.</translation>
    </message>
    <message>
        <source>Biggest gain: {players}</source>
        <comment>in a round</comment>
        <extracomment>kits/fishing/table/rows.py</extracomment>
        <translation>최고 득점: {players}</translation>
    </message>
    <message>
        <source>others {points:+}</source>
        <comment>what a set costs each opponent; very short</comment>
        <extracomment>kits/fishing/table/rows.py</extracomment>
        <translation>상대 {points:+}</translation>
    </message>
    <message>
        <source>{player} wins the play, but nets {points:+}.</source>
        <extracomment>kits/fishing/table/staging.py</extracomment>
        <translation>{player:~이;가} 이겼지만, 정산하면 {points:+}점입니다.</translation>
    </message>
    <message>
        <source>How it was scored</source>
        <comment>a round</comment>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>점수 계산</translation>
    </message>
    <message>
        <source>{gain} (total {total})</source>
        <comment>points</comment>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>{gain} (총점 {total})</translation>
    </message>
    <message numerus="yes">
        <source>{n} jokers</source>
        <comment>in a list of captured cards</comment>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>
            <numerusform>보너스패 {n}장</numerusform>
        </translation>
    </message>
    <message>
        <source>two {flower} junk</source>
        <comment>in a list of captured cards</comment>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>{flower} 피 두 장</translation>
    </message>
    <message>
        <source>Four orchids</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>초약</translation>
    </message>
    <message>
        <source>New here?</source>
        <extracomment>ui/pages/home/shelves.py</extracomment>
        <translation>처음이신가요?</translation>
    </message>
    <message>
        <source>Learn {game}</source>
        <extracomment>ui/pages/home/shelves.py</extracomment>
        <translation>{game} 배우기</translation>
    </message>
    <message>
        <source>Meet your opponents</source>
        <extracomment>ui/pages/home/shelves.py</extracomment>
        <translation>상대 만나 보기</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>게임으로 돌아가기</translation>
    </message>
    <message>
        <source>marked as useful now</source>
        <comment>state of a card, read aloud</comment>
        <extracomment>ui/table/model.py</extracomment>
        <translation>지금 쓸모 있다고 표시됨</translation>
    </message>
    <message>
        <source>Solved!</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>정답!</translation>
    </message>
    <message>
        <source>Buttons: {names}</source>
        <comment>read aloud</comment>
        <extracomment>ui/table/narrator.py</extracomment>
        <translation>버튼: {names}</translation>
    </message>
    <message>
        <source>Look back</source>
        <extracomment>ui/table/toolbar.py</extracomment>
        <translation>지난 수 돌아보기</translation>
    </message>
    <message>
        <source>For a useful offer, or a face-up bean that I grow</source>
        <extracomment>stored in old records</extracomment>
        <translation>쓸 만한 제안이나 내가 키우는 콩이 나왔을 때</translation>
    </message>
    <message>
        <source>Only for a useful offer</source>
        <extracomment>stored in old records</extracomment>
        <translation>쓸 만한 제안이 있을 때만</translation>
    </message>
    <message>
        <source>Plant for me</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>자동으로 심기</translation>
    </message>
    <message>
        <source>Only a bean that must be planted and has one sensible place. Nothing is ever harvested for you.</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>꼭 심어야 하고 심을 곳이 뻔한 콩만 심습니다. 수확은 대신 하지 않습니다.</translation>
    </message>
    <message>
        <source>Never</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>안 함</translation>
    </message>
    <message>
        <source>Beans kept or received in trading</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>거래에서 가졌거나 받은 콩</translation>
    </message>
    <message>
        <source>Those, and the front card</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>그 콩과 맨 앞 카드</translation>
    </message>
    <message>
        <source>No offer was of use.</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>쓸 만한 제안이 없었습니다.</translation>
    </message>
    <message>
        <source>No further bean fits.</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>더 심을 수 있는 콩이 없습니다.</translation>
    </message>
    <message>
        <source>It had one sensible place.</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>심을 곳이 뻔했습니다.</translation>
    </message>
    <message>
        <source>A turn begins by planting the front card. Drag it to the lit field, or tap one and then the other.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>차례는 맨 앞 카드를 심으며 시작합니다. 불이 켜진 밭으로 끌거나, 카드와 밭을 차례로 누르세요.</translation>
    </message>
    <message>
        <source>You may plant the next card too. It is another Red, so add it to the same field.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>다음 카드도 심을 수 있습니다. 또 팥이니 같은 밭에 심으세요.</translation>
    </message>
    <message>
        <source>The foot of a card shows its prices: 2 Red beans pay 1 coin, 3 pay 2, and so on. Under each field you see what it pays now.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>카드 아래쪽에 값이 나와 있습니다. 팥은 2장에 금화 1개, 3장에 2개 하는 식입니다. 밭 아래에는 지금 받을 값이 보입니다.</translation>
    </message>
    <message>
        <source>Two cards have been turned up. They are yours, and you must plant them unless you trade them away.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>카드 두 장이 펼쳐졌습니다. 내 카드이므로 거래로 넘기지 않으면 심어야 합니다.</translation>
    </message>
    <message>
        <source>A neighbour offers a Red for your Blue. That grows your field, so accept.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>옆 사람이 팥을 줄 테니 푸르대콩을 달라고 합니다. 밭을 키울 수 있으니 수락하세요.</translation>
    </message>
    <message>
        <source>Hand cards can be traded too, which clears awkward beans out of the way. Offer your Blue for a Soy.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>손에 든 카드도 거래할 수 있어 곤란한 콩을 치우기 좋습니다. 푸르대콩을 주고 대두를 받겠다고 제안하세요.</translation>
    </message>
    <message>
        <source>A deal! Now end trading. You keep the Soy that is still face up.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>거래 성사! 이제 거래를 끝내세요. 펼쳐져 있는 대두는 내가 갖습니다.</translation>
    </message>
    <message>
        <source>Everything set aside must now be planted. Add the Red to its field.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>따로 둔 콩은 이제 모두 심어야 합니다. 팥을 팥밭에 심으세요.</translation>
    </message>
    <message>
        <source>A field holds one kind only. Start the second field with a Soy.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>한 밭에는 한 종류만 심습니다. 두 번째 밭에 대두를 심으세요.</translation>
    </message>
    <message>
        <source>Add the other Soy.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>남은 대두도 심으세요.</translation>
    </message>
    <message>
        <source>Your turn ends with drawing three cards, to the back of your hand.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>세 장을 뽑아 맨 뒤에 놓으면 차례가 끝납니다.</translation>
    </message>
    <message>
        <source>On another player&apos;s turn you can trade with that player. Here is a fourth Red: take it.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>다른 사람의 차례에는 그 사람과 거래할 수 있습니다. 네 번째 팥이 나왔으니 받으세요.</translation>
    </message>
    <message>
        <source>Plant your new bean.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>받은 콩을 심으세요.</translation>
    </message>
    <message>
        <source>Four Red beans would pay 3 coins, and a fifth makes it 4. You may harvest at any time by tapping a field, so wait until you need the room.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>팥은 네 장이면 금화 3개, 다섯 장이면 4개입니다. 밭을 누르면 언제든 수확할 수 있으니 자리가 필요할 때까지 기다리세요.</translation>
    </message>
    <message>
        <source>When a bean fits no field, you must harvest one, even for nothing. Trade ahead to avoid that!</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>심을 밭이 없으면 금화를 못 받더라도 수확해야 합니다. 미리 거래해서 피하세요!</translation>
    </message>
    <message>
        <source>This match ends when the deck runs out, and all fields are then harvested. Play on!</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>이번 게임은 더미가 떨어지면 끝나고, 그때 모든 밭을 수확합니다. 계속해 보세요!</translation>
    </message>
    <message>
        <source>gives</source>
        <comment>before pictures of beans; five letters fit</comment>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>줄 콩</translation>
    </message>
    <message>
        <source>wants</source>
        <comment>before pictures of beans; five letters fit</comment>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>받을 콩</translation>
    </message>
    <message>
        <source>Between others</source>
        <comment>heading: offers</comment>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>다른 사람끼리</translation>
    </message>
    <message>
        <source>No offers are open</source>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>열린 제안이 없습니다</translation>
    </message>
    <message>
        <source>No offers yet</source>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>아직 제안이 없습니다</translation>
    </message>
    <message>
        <source>Make an offer</source>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>제안하기</translation>
    </message>
    <message>
        <source>Page {number} of {count}</source>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>{number}/{count}쪽</translation>
    </message>
    <message>
        <source>{player} counters</source>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>{player}의 역제안</translation>
    </message>
    <message>
        <source>Change it</source>
        <comment>button: an offer that was declined</comment>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>고치기</translation>
    </message>
    <message>
        <source>nothing</source>
        <comment>one side of a gift</comment>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>없음</translation>
    </message>
    <message>
        <source>Counter the offer from {player}</source>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>{player}에게 역제안하기</translation>
    </message>
    <message>
        <source>Counter</source>
        <comment>button: make a counter-offer</comment>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>역제안</translation>
    </message>
    <message>
        <source>Accept: {offer}</source>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>수락: {offer}</translation>
    </message>
    <message>
        <source>Everyone</source>
        <comment>whom an offer is to</comment>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>모두</translation>
    </message>
    <message>
        <source>You don&apos;t hold that</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>가진 콩이 아닙니다</translation>
    </message>
    <message>
        <source>{by} → {to}: offers {give} as a gift.</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>{by} → {to}: {give:~을;를} 그냥 주겠다고 합니다.</translation>
    </message>
    <message>
        <source>{by} → {to}: asks for {want} as a gift.</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>{by} → {to}: {want:~을;를} 그냥 달라고 합니다.</translation>
    </message>
    <message>
        <source>{by} → {to}: offers {give} for {want}.</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>{by} → {to}: {give:~을;를} 줄 테니 {want:~을;를} 달라고 합니다.</translation>
    </message>
    <message>
        <source>Deal: {by} gives {give}, {taker} gives {want}.</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>거래 성사: {by:~은;는} {give:~을;를}, {taker:~은;는} {want:~을;를} 줍니다.</translation>
    </message>
    <message>
        <source>Gift, {by} → {to}: {beans}.</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>선물, {by} → {to}: {beans}.</translation>
    </message>
    <message>
        <source>No deal</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>거래 무산</translation>
    </message>
    <message>
        <source>Awaits an answer</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>답을 기다리는 중</translation>
    </message>
    <message numerus="yes">
        <source>Must harvest {beans}: {n} coins</source>
        <extracomment>games/bohnanza/table/outlook.py</extracomment>
        <translation>
            <numerusform>{beans} 수확 필요: 금화 {n}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Must harvest {n} fields</source>
        <extracomment>games/bohnanza/table/outlook.py</extracomment>
        <translation>
            <numerusform>밭 {n}개 수확 필요</numerusform>
        </translation>
    </message>
    <message>
        <source>May force a harvest</source>
        <extracomment>games/bohnanza/table/outlook.py</extracomment>
        <translation>수확해야 할 수도 있음</translation>
    </message>
    <message>
        <source>Must harvest a full field</source>
        <extracomment>games/bohnanza/table/outlook.py</extracomment>
        <translation>최고가 밭 수확 필요</translation>
    </message>
    <message>
        <source>Spares a harvest</source>
        <extracomment>games/bohnanza/table/outlook.py</extracomment>
        <translation>수확을 피함</translation>
    </message>
    <message>
        <source>Nothing to plant</source>
        <extracomment>games/bohnanza/table/outlook.py</extracomment>
        <translation>심을 콩 없음</translation>
    </message>
    <message>
        <source>Grows a field</source>
        <extracomment>games/bohnanza/table/outlook.py</extracomment>
        <translation>밭이 커짐</translation>
    </message>
    <message>
        <source>No extra harvest</source>
        <extracomment>games/bohnanza/table/outlook.py</extracomment>
        <translation>추가 수확 없음</translation>
    </message>
    <message>
        <source>No harvest needed</source>
        <extracomment>games/bohnanza/table/outlook.py</extracomment>
        <translation>수확 필요 없음</translation>
    </message>
    <message>
        <source>That field belongs to another player.</source>
        <extracomment>games/bohnanza/table/planting.py</extracomment>
        <translation>다른 사람의 밭입니다.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>취소</translation>
    </message>
    <message numerus="yes">
        <source>Buy a third field for {n} coins?</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>
            <numerusform>금화 {n}개로 세 번째 밭을 살까요?</numerusform>
        </translation>
    </message>
    <message>
        <source>Buy</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>사기</translation>
    </message>
    <message>
        <source>{player}: {text}</source>
        <extracomment>games/bohnanza/coach.py</extracomment>
        <translation>{player}: {text}</translation>
    </message>
    <message>
        <source>{player} is playing. Trading will wait for you.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>{player}의 차례입니다. 거래할 때는 기다려 줍니다.</translation>
    </message>
    <message>
        <source>{player} is playing.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>{player}의 차례입니다.</translation>
    </message>
    <message numerus="yes">
        <source>Harvest {beans} for {n} coins?</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>
            <numerusform>{beans:~을;를} 수확해 금화 {n}개를 받을까요?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Harvest {beans} for {n} coins, and plant {bean}?</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>
            <numerusform>{beans:~을;를} 수확해 금화 {n}개를 받고 {bean:~을;를} 심을까요?</numerusform>
        </translation>
    </message>
    <message>
        <source>Plant {bean}</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>{bean} 심기</translation>
    </message>
    <message>
        <source>Turn up cards</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>카드 펼치기</translation>
    </message>
    <message>
        <source>Draw cards</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>카드 뽑기</translation>
    </message>
    <message>
        <source>Go on to trading</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>거래로 넘어가기</translation>
    </message>
    <message>
        <source>Choose a field to harvest.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>수확할 밭을 고르세요.</translation>
    </message>
    <message>
        <source>Choose a field for {bean}.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>{bean:~을;를} 심을 밭을 고르세요.</translation>
    </message>
    <message>
        <source>Plant your front card.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>맨 앞 카드를 심으세요.</translation>
    </message>
    <message>
        <source>You may discard one card.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>한 장을 버릴 수 있습니다.</translation>
    </message>
    <message>
        <source>You may plant the next card, then discard one.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>다음 카드를 심고, 한 장을 버릴 수 있습니다.</translation>
    </message>
    <message>
        <source>You may plant the next card too.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>다음 카드도 심을 수 있습니다.</translation>
    </message>
    <message>
        <source>Plant these beans, in any order.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>이 콩들을 원하는 순서로 심으세요.</translation>
    </message>
    <message>
        <source>Tap a field to harvest it, or end the turn.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>밭을 눌러 수확하거나 차례를 끝내세요.</translation>
    </message>
    <message>
        <source>You may plant the card drawn last.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>마지막에 뽑은 카드를 심을 수 있습니다.</translation>
    </message>
    <message>
        <source>Plant any beans you like, or go on.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>원하는 콩을 심거나 넘어가세요.</translation>
    </message>
    <message>
        <source>Accept</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>수락</translation>
    </message>
    <message>
        <source>The raised cards would go. Tap another to give it instead.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>올라온 카드를 줍니다. 바꾸려면 다른 카드를 누르세요.</translation>
    </message>
    <message>
        <source>Decline all</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>모두 거절</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>됐어요</translation>
    </message>
    <message>
        <source>Done trading</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>거래 끝</translation>
    </message>
    <message>
        <source>Enter the deal. Both sides then agree.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>거래 내용을 입력한 뒤 양쪽이 동의하세요.</translation>
    </message>
    <message>
        <source>Pick beans for each side. Leave one empty for a gift.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>주고받을 콩을 고르세요. 한쪽을 비우면 선물입니다.</translation>
    </message>
    <message>
        <source>Pick at least one card for each side.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>양쪽 모두 한 장 이상 고르세요.</translation>
    </message>
    <message>
        <source>Tap the offer to pick which of your cards to give.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>제안을 눌러 어느 카드를 줄지 고르세요.</translation>
    </message>
    <message>
        <source>Trade, or end trading and plant {beans}.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>거래하거나, 거래를 끝내고 {beans:~을;를} 심으세요.</translation>
    </message>
    <message>
        <source>Accept the offer, or decline it.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>제안을 수락하거나 거절하세요.</translation>
    </message>
    <message>
        <source>Accept an offer, or make your own.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>제안을 수락하거나 직접 제안하세요.</translation>
    </message>
    <message>
        <source>{player} has {beans} face up. Tap one to bid for it, or go on.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>{player:~이;가} {beans:~을;를} 펼쳤습니다. 눌러서 제안하거나 넘어가세요.</translation>
    </message>
    <message>
        <source>Make an offer, or go on.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>제안하거나 넘어가세요.</translation>
    </message>
    <message>
        <source>A tie goes to the player latest in turn order.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>동점이면 순서가 가장 늦은 사람이 이깁니다.</translation>
    </message>
    <message>
        <source>A tie goes to the player with the most cards in hand.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>동점이면 손에 카드가 가장 많은 사람이 이깁니다.</translation>
    </message>
    <message>
        <source>Players who tie share the win.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>동점이면 공동 우승입니다.</translation>
    </message>
    <message>
        <source>Turn: {player}</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>{player}의 차례</translation>
    </message>
    <message numerus="yes">
        <source>{player} draws {n} cards.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>
            <numerusform>{player:~이;가} {n}장을 뽑았습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>{player} plants {bean}.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>{player:~이;가} {bean:~을;를} 심었습니다.</translation>
    </message>
    <message numerus="yes">
        <source>{player} harvests {beans} for {n} coins.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>
            <numerusform>{player:~이;가} {beans:~을;를} 수확해 금화 {n}개를 받았습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>{player} buys a third field.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>{player:~이;가} 세 번째 밭을 샀습니다.</translation>
    </message>
    <message>
        <source>{player} discards {bean}.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>{player:~이;가} {bean:~을;를} 버렸습니다.</translation>
    </message>
    <message>
        <source>From the discards: {beans}.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>버린 카드에서 {beans:~을;를} 가져왔습니다.</translation>
    </message>
    <message>
        <source>{player} turns up {beans}.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>{player:~이;가} {beans:~을;를} 펼쳤습니다.</translation>
    </message>
    <message>
        <source>Nobody takes the offer.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>아무도 제안을 받지 않았습니다.</translation>
    </message>
    <message>
        <source>{player} declines.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>{player:~이;가} 거절했습니다.</translation>
    </message>
    <message>
        <source>{player} takes an offer back.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>{player:~이;가} 제안을 철회했습니다.</translation>
    </message>
    <message>
        <source>{player} asks to trade.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>{player:~이;가} 거래를 요청했습니다.</translation>
    </message>
    <message>
        <source>{player} keeps {beans}.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>{player:~이;가} {beans:~을;를} 가졌습니다.</translation>
    </message>
    <message>
        <source>Winner: {player}</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>우승: {player}</translation>
    </message>
    <message>
        <source>Winners: {players}</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>공동 우승: {players}</translation>
    </message>
    <message>
        <source>{cards} beans pay {coins} coins</source>
        <comment>two lists of numbers</comment>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>{cards}장에 금화 {coins}개</translation>
    </message>
    <message>
        <source>Tap to see the prices.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>누르면 값이 보입니다.</translation>
    </message>
    <message>
        <source>Yet to be seen</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>아직 안 나온 콩</translation>
    </message>
    <message>
        <source>third field {coins:+}</source>
        <comment>coins spent, in a list of coins earned</comment>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>세 번째 밭 {coins:+}</translation>
    </message>
    <message numerus="yes">
        <source>{n} coins</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>
            <numerusform>금화 {n}개</numerusform>
        </translation>
    </message>
    <message>
        <source>Coins by bean: {beans}</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>콩별 금화: {beans}</translation>
    </message>
    <message>
        <source>Trades made</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>성사된 거래</translation>
    </message>
    <message>
        <source>There is no need to ask now.</source>
        <extracomment>games/bohnanza/trading.py</extracomment>
        <translation>지금은 요청할 필요가 없습니다.</translation>
    </message>
    <message>
        <source>Nobody is waiting for your answer.</source>
        <extracomment>games/bohnanza/trading.py</extracomment>
        <translation>답을 기다리는 사람이 없습니다.</translation>
    </message>
    <message>
        <source>Trading isn&apos;t open now.</source>
        <extracomment>games/bohnanza/trading.py</extracomment>
        <translation>지금은 거래할 수 없습니다.</translation>
    </message>
    <message>
        <source>You can have three offers standing. Take one back first.</source>
        <extracomment>games/bohnanza/table/bargaining.py</extracomment>
        <translation>제안은 세 개까지 걸어 둘 수 있습니다. 먼저 하나를 철회하세요.</translation>
    </message>
    <message>
        <source>That offer isn&apos;t open to you.</source>
        <extracomment>games/bohnanza/trading.py</extracomment>
        <translation>받을 수 있는 제안이 아닙니다.</translation>
    </message>
    <message>
        <source>Those cards aren&apos;t yours to trade.</source>
        <extracomment>games/bohnanza/trading.py</extracomment>
        <translation>거래할 수 있는 내 카드가 아닙니다.</translation>
    </message>
    <message>
        <source>Choose another player to trade with.</source>
        <extracomment>games/bohnanza/trading.py</extracomment>
        <translation>거래할 상대를 고르세요.</translation>
    </message>
    <message>
        <source>An offer needs at least one card.</source>
        <extracomment>games/bohnanza/trading.py</extracomment>
        <translation>제안에는 카드가 한 장 이상 있어야 합니다.</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>games/catalogue.py</extracomment>
        <translation>게임</translation>
    </message>
    <message>
        <source>the same month again</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>방금 낸 월</translation>
    </message>
    <message>
        <source>a month that has not come lately</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>한동안 안 나온 월</translation>
    </message>
    <message>
        <source>the next month up</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>바로 다음 월</translation>
    </message>
    <message>
        <source>a month that was just bet on</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>방금 남들이 건 월</translation>
    </message>
    <message>
        <source>a month that was not just bet on</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>방금 아무도 걸지 않은 월</translation>
    </message>
    <message>
        <source>the month that has come most often</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>가장 자주 나온 월</translation>
    </message>
    <message>
        <source>the month that has been bet on least</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>남들이 가장 적게 건 월</translation>
    </message>
    <message>
        <source>By their bets so far, this is one of the months that the others are least likely to lay.</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>지금까지의 베팅으로 보아, 남들이 걸 가능성이 가장 낮은 월 중 하나입니다.</translation>
    </message>
    <message>
        <source>This bet hits with a chance of about {chance:.0%}.</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>이 베팅이 맞을 확률은 약 {chance:.0%}입니다.</translation>
    </message>
    <message>
        <source>The dealer has shown no clear habit yet.</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>선에게서 아직 뚜렷한 버릇이 보이지 않습니다.</translation>
    </message>
    <message>
        <source>The dealer seems to like {habit}.</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>선은 {habit:~을;를} 즐겨 고르는 것 같습니다.</translation>
    </message>
    <message>
        <source>Hides a card</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>패 숨기기</translation>
    </message>
    <message>
        <source>Bet</source>
        <comment>noun: counters staked</comment>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>베팅</translation>
    </message>
    <message>
        <source>Rounds as dealer</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>선을 잡는 판 수</translation>
    </message>
    <message>
        <source>How many rounds in a row each player deals.</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>한 사람이 연달아 선을 잡는 판 수입니다.</translation>
    </message>
    <message>
        <source>Laps</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>바퀴 수</translation>
    </message>
    <message>
        <source>How many times the bank goes round the table.</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>선(물주)이 테이블을 몇 바퀴 도는지 정합니다.</translation>
    </message>
    <message>
        <source>Stake</source>
        <comment>noun</comment>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>거는 칩</translation>
    </message>
    <message>
        <source>On each card.</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>패 한 장마다 겁니다.</translation>
    </message>
    <message>
        <source>Most cards</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>최대 장수</translation>
    </message>
    <message>
        <source>For one player in one round.</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>한 사람이 한 판에 걸 수 있는 한도입니다.</translation>
    </message>
    <message>
        <source>Pay for a hit</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>적중 배당</translation>
    </message>
    <message>
        <source>The bet is multiplied by this.</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>건 칩에 이 수를 곱합니다.</translation>
    </message>
    <message>
        <source>A hit pays five to one, which is exactly fair.</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>맞히면 5배를 받습니다. 어느 쪽에도 유리하지 않은 배당입니다.</translation>
    </message>
    <message>
        <source>Parlour</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>하우스</translation>
    </message>
    <message>
        <source>A hit pays four and a half to one, so the dealer has an edge.</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>맞히면 4.5배를 받으므로 선이 유리합니다.</translation>
    </message>
    <message>
        <source>Lay from 1 to {limit} different months, in rising order.</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>서로 다른 월을 낮은 것부터 1~{limit}장 내세요.</translation>
    </message>
    <message>
        <source>Hide month {month}</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>{month}월 숨기기</translation>
    </message>
    <message>
        <source>Bet on {months}</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>{months}월에 걸기</translation>
    </message>
    <message>
        <source>The dealer hides one of six months. Nothing is shuffled: it is a free choice, and you bet on which it is.</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>선이 여섯 월 중 하나를 숨깁니다. 섞지 않고 마음대로 고르며, 나는 그것이 몇 월인지에 겁니다.</translation>
    </message>
    <message>
        <source>You know nothing yet, so guess. Choose month 1, and lay it down.</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>아직 단서가 없으니 찍어 봅시다. 1월을 골라 내려놓으세요.</translation>
    </message>
    <message>
        <source>It was 3. Try month 2.</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>3월이었습니다. 이번엔 2월에 걸어 보세요.</translation>
    </message>
    <message>
        <source>First 3, then 4. This dealer may be counting upwards: bet on 5.</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>3월 다음에 4월이었습니다. 하나씩 올리는 선일지도 모르니 5월에 거세요.</translation>
    </message>
    <message>
        <source>Everybody has habits, and the middle of the table shows each dealer&apos;s past. When you deal, mind your own. Play on!</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>누구에게나 버릇이 있고, 테이블 가운데에 선이 지금까지 숨긴 패가 나옵니다. 선을 잡으면 내 버릇도 조심하세요. 계속해 보세요!</translation>
    </message>
    <message>
        <source>A round</source>
        <comment>heading</comment>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>한 판의 진행</translation>
    </message>
    <message>
        <source>Each player has one card of each of six months. The dealer hides any one, even the same as last time.</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>각자 여섯 월의 패를 한 장씩 가집니다. 선은 그중 아무거나 한 장을 숨기며, 지난번과 같아도 됩니다.</translation>
    </message>
    <message>
        <source>Each of the others lays 1 to {most} cards face down, with {stake} on each.</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>나머지는 각자 1~{most}장을 엎어 놓고, 한 장마다 칩 {stake}개를 겁니다.</translation>
    </message>
    <message>
        <source>All cards turn up. A card of the dealer&apos;s month wins {prize}, and each other card loses its stake.</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>패를 모두 뒤집습니다. 선과 같은 월의 패는 칩 {prize}개를 따고, 나머지 패는 건 칩을 잃습니다.</translation>
    </message>
    <message>
        <source>After {rounds} rounds the bank passes on.</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>{rounds}판이 지나면 선이 넘어갑니다.</translation>
    </message>
    <message>
        <source>Nobody can beat a dealer who chooses at random, but few people can do that.</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>무작위로 고르는 선은 아무도 이길 수 없지만, 그렇게 고를 수 있는 사람은 드뭅니다.</translation>
    </message>
    <message>
        <source>Echobo</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>에초보</translation>
    </message>
    <message>
        <source>One month lies under the cloth. Can you read the dealer?</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>천 아래에 숨긴 패 한 장. 선의 속을 읽을 수 있을까요?</translation>
    </message>
    <message>
        <source>Habits</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>버릇</translation>
    </message>
    <message>
        <source>You deal. Hide any one of your six cards.</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>내가 선입니다. 여섯 장 중 한 장을 숨기세요.</translation>
    </message>
    <message>
        <source>Which month is hidden? Each card costs {stake}, and a hit pays {prize}.</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>몇 월을 숨겼을까요? 한 장에 칩 {stake}개, 맞히면 {prize}개를 받습니다.</translation>
    </message>
    <message>
        <source>What {player} has hidden so far</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>{player:~이;가} 지금까지 숨긴 패</translation>
    </message>
    <message>
        <source>The latest first</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>최근 것부터</translation>
    </message>
    <message>
        <source>A hit!</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>적중!</translation>
    </message>
    <message>
        <source>Only flips, and keeps the hand for later.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>손패는 아껴 두고 뒤집기만 합니다.</translation>
    </message>
    <message>
        <source>Plays this round.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>이번 판을 칩니다.</translation>
    </message>
    <message>
        <source>Sits this round out.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>이번 판은 죽습니다.</translation>
    </message>
    <message>
        <source>Shows a whole month for a sure win.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>총통을 보이고 확실하게 이깁니다.</translation>
    </message>
    <message>
        <source>Lets the round begin.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>그대로 판을 시작합니다.</translation>
    </message>
    <message>
        <source>Counts the cup as an animal.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>국진을 열끗으로 씁니다.</translation>
    </message>
    <message>
        <source>Counts the cup as two junk.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>국진을 쌍피로 씁니다.</translation>
    </message>
    <message>
        <source>Shakes {flower}: it costs no turn, and doubles a win.</source>
        <extracomment>stored in old records</extracomment>
        <translation>{flower:~을;를} 흔듭니다. 차례를 쓰지 않고, 이기면 두 배입니다.</translation>
    </message>
    <message>
        <source>Bombs {flower}: that takes all four, steals junk and doubles a win.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>{flower} 폭탄입니다. 네 장을 다 먹고 피를 뺏으며, 이기면 두 배입니다.</translation>
    </message>
    <message>
        <source>Lays down a joker, which costs no card.</source>
        <extracomment>stored in old records</extracomment>
        <translation>보너스패를 내려놓습니다. 손패는 줄지 않습니다.</translation>
    </message>
    <message>
        <source>Takes the ppeok of {flower}, which steals junk.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>{flower} 뻑을 먹고 피를 뺏습니다.</translation>
    </message>
    <message>
        <source>Plays: this hand won {chance:.0%} of the deals tried.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>칩니다. 이 패는 모의 판의 {chance:.0%}에서 이겼습니다.</translation>
    </message>
    <message>
        <source>Sits out: this hand lost {chance:.0%} of the deals tried.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>죽습니다. 이 패는 모의 판의 {chance:.0%}에서 졌습니다.</translation>
    </message>
    <message>
        <source>Hides a whole month: playing it out did better in the deals tried.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>총통을 숨깁니다. 모의 판에서는 계속 치는 쪽이 나았습니다.</translation>
    </message>
    <message>
        <source>Takes {card}: with no bright, a loss could cost double.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>{card:~을;를} 먹습니다. 광이 없으면 광박을 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Go</source>
        <comment>play on in Go-Stop</comment>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>고</translation>
    </message>
    <message>
        <source>Only flip</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>뒤집기만</translation>
    </message>
    <message>
        <source>Play this round</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>치기</translation>
    </message>
    <message>
        <source>Sit out</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>죽기</translation>
    </message>
    <message>
        <source>Show and win</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>보이고 이기기</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>계속 치기</translation>
    </message>
    <message>
        <source>Count it as an animal</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>열끗으로 쓰기</translation>
    </message>
    <message>
        <source>Count it as two junk</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>쌍피로 쓰기</translation>
    </message>
    <message>
        <source>Most goes in a round</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>한 판 최다 고</translation>
    </message>
    <message>
        <source>The seven-point joker needs at least one joker.</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>7점 보너스패를 쓰려면 보너스패가 한 장 이상 있어야 합니다.</translation>
    </message>
    <message>
        <source>In Go-Stop a capture is chosen after the flip.</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>고스톱에서는 뒤집은 뒤에 먹을 패를 고릅니다.</translation>
    </message>
    <message>
        <source>That takes three cards of one month in the hand.</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>손에 같은 월 세 장이 있어야 합니다.</translation>
    </message>
    <message>
        <source>A month can be shaken only once.</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>같은 월은 한 번만 흔들 수 있습니다.</translation>
    </message>
    <message>
        <source>You can&apos;t shake while the fourth card is on the field.</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>나머지 한 장이 바닥에 있으면 흔들 수 없습니다.</translation>
    </message>
    <message>
        <source>A bomb needs the fourth card on the field.</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>폭탄은 나머지 한 장이 바닥에 있어야 합니다.</translation>
    </message>
    <message>
        <source>Only a bomb earns turns without a card.</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>패를 내지 않고 뒤집는 것은 폭탄을 한 뒤에만 됩니다.</translation>
    </message>
    <message>
        <source>Shake {flower}</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>{flower} 흔들기</translation>
    </message>
    <message>
        <source>Bomb {flower}</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>{flower} 폭탄</translation>
    </message>
    <message>
        <source>Lay down {card}</source>
        <extracomment>stored in old records</extracomment>
        <translation>{card} 내려놓기</translation>
    </message>
    <message>
        <source>Capture cards to make scoring sets. Then stop and collect, or say go and play on for more.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>패를 먹어 점수를 냅니다. 점수가 나면 스톱해서 받거나, 고를 불러 더 노립니다.</translation>
    </message>
    <message>
        <source>Go-Stop</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>고스톱</translation>
    </message>
    <message>
        <source>Sets</source>
        <comment>scoring combinations</comment>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>족보</translation>
    </message>
    <message>
        <source>Each further animal, ribbon or junk adds a point. Only the best set of brights counts.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>열끗, 띠, 피는 한 장 늘 때마다 1점씩 더합니다. 광은 가장 높은 족보만 칩니다.</translation>
    </message>
    <message numerus="yes">
        <source>Counts as {n} junk</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>
            <numerusform>피 {n}장으로 계산</numerusform>
        </translation>
    </message>
    <message>
        <source>Steals {count}</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>피 {count}장 뺏기</translation>
    </message>
    <message>
        <source>Special moves</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>특수 규칙</translation>
    </message>
    <message>
        <source>Captures wait until after the flip. Some steal junk cards from each opponent, the cheapest first.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>패는 뒤집은 뒤에 가져옵니다. 경우에 따라 각 상대에게서 피를 뺏어 오며, 값이 낮은 피부터 받습니다.</translation>
    </message>
    <message>
        <source>A sweep counts only when it takes exactly two cards of different months.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>쓸은 월이 다른 두 장을 모두 먹었을 때만 인정합니다.</translation>
    </message>
    <message>
        <source>A joker matches nothing, and goes straight to your captures as two junk. If you flip one, flip again.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>보너스패는 짝이 없고, 바로 쌍피로 가져옵니다. 뒤집어서 나오면 한 번 더 뒤집습니다.</translation>
    </message>
    <message>
        <source>After laying one down from your hand, draw a card and play as usual.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>손에서 내려놓으면 한 장을 받고 평소대로 칩니다.</translation>
    </message>
    <message>
        <source>Laying one down from your hand is your play, and you flip twice.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>손에서 내려놓으면 패를 낸 것으로 치고 두 번 뒤집습니다.</translation>
    </message>
    <message>
        <source>Go or stop?</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>고? 스톱?</translation>
    </message>
    <message numerus="yes">
        <source>When your sets reach {n} points, you choose.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>
            <numerusform>{n}점이 나면 고나 스톱을 고릅니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop, and you win the round. Say go, and you may choose again once your sets are worth more.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>스톱하면 그 판을 이깁니다. 고를 부르면 점수가 더 올랐을 때 다시 고릅니다.</translation>
    </message>
    <message>
        <source>The winner of a round deals the next.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>이긴 사람이 다음 판의 선이 됩니다.</translation>
    </message>
    <message>
        <source>Little junk means 1 to {most}.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>피박은 피가 1~{most}장일 때입니다.</translation>
    </message>
    <message>
        <source>Each loser pays the winner&apos;s score: the sets, plus the bonuses, times each doubling.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>진 사람은 각자 승자의 점수만큼 냅니다. 족보 점수에 보너스를 더하고 배수를 곱한 값입니다.</translation>
    </message>
    <message>
        <source>The winner scores the sets, plus the bonuses, times each doubling. Nobody pays.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>승자는 족보 점수에 보너스를 더하고 배수를 곱한 만큼 얻습니다. 내는 사람은 없습니다.</translation>
    </message>
    <message>
        <source>A third or later go adds 1 and doubles.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>쓰리고부터는 고마다 1점을 더하고 두 배가 됩니다.</translation>
    </message>
    <message>
        <source>A win by president or three ppeok pays a flat {points}, doubled only by nagari.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>총통이나 삼뻑으로 이기면 {points}점만 받으며, 나가리 배수만 붙습니다.</translation>
    </message>
    <message>
        <source>A player forced out sells these cards to the two who joined, for {points} points each. Three of a month in that hand double the price.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>밀려서 못 치는 사람은 선을 뺀 두 사람에게 이 패들을 장당 {points}점에 팝니다. 같은 월 세 장이 있으면 값이 두 배입니다.</translation>
    </message>
    <message>
        <source>Four to six players</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>4~6명일 때</translation>
    </message>
    <message>
        <source>Only three play a round. The dealer must; the others join or sit out in turn, until two have joined.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>한 판은 세 명만 칩니다. 선은 꼭 치고, 나머지는 두 명이 찰 때까지 차례로 칠지 죽을지 정합니다.</translation>
    </message>
    <message>
        <source>Drag your Silver Grass onto the Geese, or click one and then the other.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>공산을 공산 열끗 위로 끌거나, 두 패를 차례로 클릭하세요.</translation>
    </message>
    <message>
        <source>Cards score in sets, and you need 7 points to win. These three birds are worth 5, and ten junk 1.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>점수는 족보로 내며, 7점이 나야 이깁니다. 이 새 세 장은 고도리로 5점, 피 열 장은 1점입니다.</translation>
    </message>
    <message>
        <source>A joker is two junk for free, and you draw a new card for it. Put it with your captures.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>보너스패는 공짜 쌍피이고, 대신 한 장을 새로 받습니다. 먹은 패 쪽에 놓으세요.</translation>
    </message>
    <message>
        <source>It is still your turn. Go for the Warbler with a Plum.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>아직 내 차례입니다. 매조로 매조 열끗을 노리세요.</translation>
    </message>
    <message>
        <source>Ppeok! The flip was a plum too, so all three are stuck. Whoever has the fourth takes the stack.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>뻑! 뒤집은 패도 매조라서 세 장이 모두 묶였습니다. 나머지 한 장을 가진 사람이 다 먹습니다.</translation>
    </message>
    <message>
        <source>You have the fourth. Take the stack, and watch: it steals junk from your opponent.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>나머지 한 장이 내 손에 있습니다. 뻑을 먹어 보세요. 상대의 피도 뺏어 옵니다.</translation>
    </message>
    <message>
        <source>You hold three pines and the fourth is on the field. Bomb it: that steals too, and doubles a win.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>송학 세 장이 손에 있고 나머지 한 장이 바닥에 있습니다. 폭탄을 하세요. 피도 뺏고, 이기면 두 배입니다.</translation>
    </message>
    <message>
        <source>Take the Cuckoo, your third bird.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>세 번째 새인 흑싸리 열끗을 먹으세요.</translation>
    </message>
    <message>
        <source>Seven points! You may stop, or say go for a bonus. If your opponent then wins, you pay double, but that is far off. Say go.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>7점! 스톱해도 되고, 고를 불러 보너스를 노려도 됩니다. 그러다 상대가 나면 두 배를 물지만 아직 한참 멀었습니다. 고를 부르세요.</translation>
    </message>
    <message>
        <source>To stop after a go, you need more points. The Cherry Ribbon completes your poetry ribbons.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>고를 부른 뒤에는 점수가 더 나야 스톱할 수 있습니다. 벚꽃 홍단을 먹으면 홍단이 완성됩니다.</translation>
    </message>
    <message>
        <source>Your bomb doubles the score, and your opponent&apos;s lack of junk doubles it again. Stop and take it, or go again: you choose. Other special moves are explained as they happen.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>폭탄으로 두 배, 상대가 피박이라 또 두 배입니다. 스톱해서 받을지 한 번 더 고를 부를지 골라 보세요. 다른 특수 규칙은 나올 때 설명합니다.</translation>
    </message>
    <message>
        <source>Korea&apos;s favourite: bombs, steals and doubling stakes.</source>
        <extracomment>games/gostop/listing.py</extracomment>
        <translation>폭탄에 피 뺏기, 불어나는 판. 국민 화투 놀이.</translation>
    </message>
    <message>
        <source>Points to stop</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>나는 점수</translation>
    </message>
    <message>
        <source>With two players. With more it is always 3.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>두 명일 때 적용됩니다. 세 명 이상은 항상 3점입니다.</translation>
    </message>
    <message>
        <source>Payment</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>정산</translation>
    </message>
    <message>
        <source>Each loser pays a share, or the winner just adds the largest share.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>진 사람이 각자 내거나, 승자가 가장 큰 몫만 얻습니다.</translation>
    </message>
    <message>
        <source>Each loser pays</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>진 사람이 각자 냄</translation>
    </message>
    <message>
        <source>Only the winner scores</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>승자만 득점</translation>
    </message>
    <message>
        <source>Sake Cup</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>국진</translation>
    </message>
    <message>
        <source>It counts as one animal or as two junk.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>열끗 또는 쌍피로 씁니다.</translation>
    </message>
    <message>
        <source>Whichever is better</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>유리한 쪽으로</translation>
    </message>
    <message>
        <source>Two junk</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>쌍피</translation>
    </message>
    <message>
        <source>Its owner chooses</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>먹은 사람이 선택</translation>
    </message>
    <message>
        <source>Shake at any time</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>언제든 흔들기</translation>
    </message>
    <message>
        <source>Three of a month may be shaken even with the fourth on the field.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>나머지 한 장이 바닥에 있어도 같은 월 세 장을 흔들 수 있습니다.</translation>
    </message>
    <message>
        <source>President</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>총통</translation>
    </message>
    <message>
        <source>When a hand is dealt a whole month.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>같은 월 네 장을 받았을 때입니다.</translation>
    </message>
    <message>
        <source>Wins at once</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>바로 승리</translation>
    </message>
    <message>
        <source>Jokers</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>보너스패</translation>
    </message>
    <message>
        <source>Extra cards, each worth two junk.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>쌍피로 치는 추가 패입니다.</translation>
    </message>
    <message>
        <source>Triple joker</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>쓰리피</translation>
    </message>
    <message>
        <source>One joker is worth three junk.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>보너스패 한 장은 피 세 장으로 칩니다.</translation>
    </message>
    <message>
        <source>Jokers steal</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>보너스패로 피 뺏기</translation>
    </message>
    <message>
        <source>Laying one down takes a junk card from each opponent.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>내려놓으면 각 상대에게서 피를 한 장씩 뺏어 옵니다.</translation>
    </message>
    <message>
        <source>Joker in the hand</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>손에 든 보너스패</translation>
    </message>
    <message>
        <source>What follows laying one down.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>내려놓은 뒤의 진행을 정합니다.</translation>
    </message>
    <message>
        <source>Draw a card and play</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>한 장 받고 치기</translation>
    </message>
    <message>
        <source>Flip twice</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>두 번 뒤집기</translation>
    </message>
    <message>
        <source>Jokers stick to a ppeok</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>보너스패도 뻑에 묶임</translation>
    </message>
    <message>
        <source>A joker flipped just before a ppeok stays on the stack.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>뻑 직전에 뒤집은 보너스패는 함께 바닥에 남습니다.</translation>
    </message>
    <message>
        <source>Seven-point joker</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>7점 보너스패</translation>
    </message>
    <message>
        <source>One joker is no junk, but collects 7 points from each opponent.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>보너스패 한 장은 피가 아니라 각 상대에게서 7점씩 받는 패가 됩니다.</translation>
    </message>
    <message>
        <source>Bonus for stopping</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>스톱 보너스</translation>
    </message>
    <message>
        <source>Added before any doubling.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>배수를 곱하기 전에 더합니다.</translation>
    </message>
    <message>
        <source>Penalties</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>박</translation>
    </message>
    <message>
        <source>A loser pays more for having no bright, for little junk, or for calling go.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>광이 없거나, 피가 적거나, 고를 부르고 지면 더 냅니다.</translation>
    </message>
    <message>
        <source>Empty pile</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>먹은 패 없음</translation>
    </message>
    <message>
        <source>A loser who captured nothing pays nothing.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>한 장도 못 먹고 진 사람은 내지 않습니다.</translation>
    </message>
    <message>
        <source>Taking your own ppeok</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>자뻑 먹기</translation>
    </message>
    <message>
        <source>Junk cards stolen from each opponent.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>각 상대에게서 뺏어 오는 피의 장수입니다.</translation>
    </message>
    <message>
        <source>2 with two players, otherwise 1</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>두 명이면 2장, 그 외 1장</translation>
    </message>
    <message>
        <source>Taking a dealt stack</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>처음 깔린 세 장 먹기</translation>
    </message>
    <message>
        <source>Sweep</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>쓸</translation>
    </message>
    <message>
        <source>Which clearing of the field steals junk.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>바닥을 어떻게 쓸었을 때 피를 뺏는지 정합니다.</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>sweep</comment>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>모든 경우</translation>
    </message>
    <message>
        <source>Only of two different cards</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>서로 다른 두 장일 때만</translation>
    </message>
    <message>
        <source>Quiet last turn</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>마지막 차례는 예외</translation>
    </message>
    <message>
        <source>Jjok, ttadak and sweep steal nothing on the round&apos;s very last turn.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>판의 맨 마지막 차례에는 쪽, 따닥, 쓸을 해도 피를 뺏지 않습니다.</translation>
    </message>
    <message>
        <source>Opening bonus</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>첫뻑·첫따닥</translation>
    </message>
    <message>
        <source>A ppeok or ttadak on a player&apos;s first turn is paid at once.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>첫 차례에 뻑이나 따닥을 하면 바로 점수를 받습니다.</translation>
    </message>
    <message>
        <source>Three ppeok</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>삼뻑</translation>
    </message>
    <message>
        <source>A player&apos;s third ppeok wins the round.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>한 판에 뻑을 세 번 하면 이깁니다.</translation>
    </message>
    <message>
        <source>Selling brights</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>광팔기</translation>
    </message>
    <message>
        <source>With four or more players, those forced out are paid for their best cards.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>네 명 이상일 때, 밀려서 못 치는 사람은 좋은 패의 값을 받습니다.</translation>
    </message>
    <message>
        <source>Standard, with penalties</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>기본(박 있음)</translation>
    </message>
    <message>
        <source>The losers pay the winner, and penalties double what they owe.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>진 사람이 승자에게 내고, 박을 쓰면 두 배로 냅니다.</translation>
    </message>
    <message>
        <source>Friendly, no penalties</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>친선(박 없음)</translation>
    </message>
    <message>
        <source>Only the winner scores. There are no penalties or side payments.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>승자만 점수를 얻습니다. 박도, 따로 주고받는 점수도 없습니다.</translation>
    </message>
    <message>
        <source>Plays</source>
        <comment>takes part in the round</comment>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>참가</translation>
    </message>
    <message>
        <source>Must play</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>필수 참가</translation>
    </message>
    <message>
        <source>Sits out</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>죽음</translation>
    </message>
    <message>
        <source>Forced out</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>밀려남</translation>
    </message>
    <message>
        <source>Matgo</source>
        <comment>Go-Stop for two</comment>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>맞고</translation>
    </message>
    <message numerus="yes">
        <source>Steals {n} junk cards from each opponent.</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>
            <numerusform>각 상대에게서 피를 {n}장씩 뺏어 옵니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>{player} steals from {victim}:</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>{player:~이;가} {victim}에게서 뺏은 피:</translation>
    </message>
    <message>
        <source>{players} play this round.</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>이번 판은 {players:~이;가} 칩니다.</translation>
    </message>
    <message>
        <source>{player} gets the field&apos;s joker. {card} replaces it.</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>{player:~이;가} 바닥의 보너스패를 가져가고, 대신 {card:~이;가} 깔렸습니다.</translation>
    </message>
    <message>
        <source>{player} draws a card.</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>{player:~이;가} 한 장을 받았습니다.</translation>
    </message>
    <message>
        <source>{player} plays no card, and only flips.</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>{player:~이;가} 패를 내지 않고 뒤집기만 합니다.</translation>
    </message>
    <message>
        <source>{player} counts the Sake Cup as two junk.</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>{player:~이;가} 국진을 쌍피로 씁니다.</translation>
    </message>
    <message>
        <source>{player} counts the Sake Cup as an animal.</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>{player:~이;가} 국진을 열끗으로 씁니다.</translation>
    </message>
    <message>
        <source>The Sake Cup counts as an animal or as two junk, whichever is better for you.</source>
        <extracomment>games/gostop/sheets.py</extracomment>
        <translation>국진은 열끗과 쌍피 중 유리한 쪽으로 계산합니다.</translation>
    </message>
    <message>
        <source>If an opponent stops first, you pay for two (go-bak).</source>
        <extracomment>games/gostop/sheets.py</extracomment>
        <translation>상대가 먼저 스톱하면 고박으로 두 몫을 냅니다.</translation>
    </message>
    <message>
        <source>If an opponent stops first, you score nothing.</source>
        <extracomment>games/gostop/sheets.py</extracomment>
        <translation>상대가 먼저 스톱하면 점수를 얻지 못합니다.</translation>
    </message>
    <message numerus="yes">
        <source>You can stop again only with {n} points.</source>
        <extracomment>games/gostop/sheets.py</extracomment>
        <translation>
            <numerusform>{n}점이 나야 다시 스톱할 수 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only three play a round. Is your hand worth it?</source>
        <extracomment>games/gostop/sheets.py</extracomment>
        <translation>한 판은 세 명만 칩니다. 칠 만한 패인가요?</translation>
    </message>
    <message>
        <source>You hold a whole month: show it to win at once, or play on.</source>
        <extracomment>games/gostop/sheets.py</extracomment>
        <translation>총통입니다. 보이고 바로 이기거나 계속 칠 수 있습니다.</translation>
    </message>
    <message>
        <source>You hold no whole month, so you play on.</source>
        <extracomment>games/gostop/sheets.py</extracomment>
        <translation>총통이 아니므로 그대로 칩니다.</translation>
    </message>
    <message>
        <source>The choice holds for the whole round.</source>
        <extracomment>games/gostop/sheets.py</extracomment>
        <translation>한 번 정하면 이번 판에는 바꿀 수 없습니다.</translation>
    </message>
    <message>
        <source>Paid during the round</source>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>판 도중에 주고받은 점수</translation>
    </message>
    <message>
        <source>Any five.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>아무거나 다섯 장.</translation>
    </message>
    <message>
        <source>Five brights</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>오광</translation>
    </message>
    <message>
        <source>Four brights</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>사광</translation>
    </message>
    <message>
        <source>Three brights</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>삼광</translation>
    </message>
    <message>
        <source>One point less with the Rain Man.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>비광이 끼면 1점 적습니다.</translation>
    </message>
    <message>
        <source>Rainy three</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>비삼광</translation>
    </message>
    <message>
        <source>Three birds</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>고도리</translation>
    </message>
    <message>
        <source>Poetry ribbons</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>홍단</translation>
    </message>
    <message>
        <source>Blue ribbons</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>청단</translation>
    </message>
    <message>
        <source>Plain ribbons</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>초단</translation>
    </message>
    <message>
        <source>Animals</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>열끗</translation>
    </message>
    <message>
        <source>Ribbons</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>띠</translation>
    </message>
    <message>
        <source>Junk</source>
        <comment>a pile of these cards</comment>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>피</translation>
    </message>
    <message>
        <source>Ten, counted by value.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>쌍피는 두 장으로 쳐서 열 장.</translation>
    </message>
    <message>
        <source>Ppeok</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>뻑</translation>
    </message>
    <message>
        <source>The flip matches the pair just made: all three stay as a stack.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>방금 맞춘 짝과 같은 월이 뒤집혀 세 장 모두 바닥에 남습니다.</translation>
    </message>
    <message>
        <source>Jjok</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>쪽</translation>
    </message>
    <message>
        <source>The flip captures the card just played.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>방금 낸 패를 뒤집은 패로 먹습니다.</translation>
    </message>
    <message>
        <source>Ttadak</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>따닥</translation>
    </message>
    <message>
        <source>The play and the flip take all four of a month.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>낸 패와 뒤집은 패로 같은 월 네 장을 다 먹습니다.</translation>
    </message>
    <message>
        <source>The field is cleared.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>바닥의 패를 싹 쓸어 갑니다.</translation>
    </message>
    <message>
        <source>Bomb</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>폭탄</translation>
    </message>
    <message>
        <source>Three of a month take the fourth: a win doubles, and two later turns are flips only.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>같은 월 세 장으로 나머지 한 장을 먹습니다. 이기면 두 배이고, 이후 두 번은 뒤집기만 합니다.</translation>
    </message>
    <message>
        <source>Shake</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>흔들기</translation>
    </message>
    <message>
        <source>Three of a month are shown: a win doubles.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>같은 월 세 장을 보여 줍니다. 이기면 두 배입니다.</translation>
    </message>
    <message>
        <source>Ppeok taken</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>뻑 먹기</translation>
    </message>
    <message>
        <source>The fourth card takes the whole stack.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>나머지 한 장으로 쌓인 패를 다 먹습니다.</translation>
    </message>
    <message>
        <source>Own ppeok taken</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>자뻑</translation>
    </message>
    <message>
        <source>Stack taken</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>세 장 먹기</translation>
    </message>
    <message>
        <source>A hand dealt a whole month wins the round.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>같은 월 네 장을 받으면 그 판을 이깁니다.</translation>
    </message>
    <message>
        <source>Nagari</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>나가리</translation>
    </message>
    <message>
        <source>Nobody wins, and the next round counts double.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>아무도 나지 못해 다음 판이 두 배가 됩니다.</translation>
    </message>
    <message>
        <source>A player forced out is paid for good cards.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>밀려서 못 치는 사람은 좋은 패의 값을 받습니다.</translation>
    </message>
    <message>
        <source>Paid at once, however the round ends.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>판의 결과와 상관없이 바로 받습니다.</translation>
    </message>
    <message>
        <source>A point for each go</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>고마다 1점</translation>
    </message>
    <message>
        <source>Three goes or more</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>쓰리고 이상</translation>
    </message>
    <message>
        <source>Seven animals</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>멍따</translation>
    </message>
    <message>
        <source>Gwang-bak</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>광박</translation>
    </message>
    <message>
        <source>No bright against a win with brights: pays double.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>상대가 광으로 났는데 광이 없으면 두 배를 냅니다.</translation>
    </message>
    <message>
        <source>Pi-bak</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>피박</translation>
    </message>
    <message>
        <source>Little junk against a win with junk: pays double.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>상대가 피로 났는데 피가 적으면 두 배를 냅니다.</translation>
    </message>
    <message>
        <source>Go-bak</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>고박</translation>
    </message>
    <message>
        <source>Called go and lost: pays for two.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>고를 부르고 지면 두 몫을 냅니다.</translation>
    </message>
    <message>
        <source>Spared</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>면제</translation>
    </message>
    <message>
        <source>The player who called go pays this share.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>고를 부른 사람이 대신 냅니다.</translation>
    </message>
    <message>
        <source>Plays on for more, and risks it all.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>모든 것을 걸고 더 높은 점수를 노립니다.</translation>
    </message>
    <message>
        <source>Drop out</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>죽기</translation>
    </message>
    <message>
        <source>Cancel the sage</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>사게 취소</translation>
    </message>
    <message>
        <source>Points in a kan</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>1관의 점수</translation>
    </message>
    <message>
        <source>Yaku are priced in kan.</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>족보의 값은 관으로 셉니다.</translation>
    </message>
    <message>
        <source>Several multipliers</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>배수가 여럿일 때</translation>
    </message>
    <message>
        <source>What happens when more than one bright is dealt to the field.</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>바닥에 광이 두 장 이상 깔렸을 때의 처리입니다.</translation>
    </message>
    <message>
        <source>The rest wait for later rounds</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>나머지는 다음 판으로 넘김</translation>
    </message>
    <message>
        <source>They multiply together</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>모두 곱함</translation>
    </message>
    <message>
        <source>Its price in kan.</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>관으로 센 값입니다.</translation>
    </message>
    <message>
        <source>risky</source>
        <comment>state of a card, read aloud</comment>
        <extracomment>ui/table/model.py</extracomment>
        <translation>위험</translation>
    </message>
    <message>
        <source>{count} min</source>
        <comment>minutes</comment>
        <extracomment>ui/widgets/tiles.py</extracomment>
        <translation>{count}분</translation>
    </message>
    <message>
        <source>Standard</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>기본</translation>
    </message>
    <message>
        <source>Three play each round, and a kan is 12 points.</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>판마다 세 명이 치며, 1관은 12점입니다.</translation>
    </message>
    <message>
        <source>The multiplier</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>배수</translation>
    </message>
    <message>
        <source>A bright that is dealt to the field multiplies every payment of the round.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>바닥에 광이 깔리면 그 판에 주고받는 모든 점수에 배수가 붙습니다.</translation>
    </message>
    <message>
        <source>Double stakes</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>두 배 판</translation>
    </message>
    <message>
        <source>Grand stakes</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>네 배 판</translation>
    </message>
    <message>
        <source>Only one applies at a time. The rest wait, and go before new ones, the highest first.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>한 판에 하나만 적용합니다. 나머지는 넘겨 두었다가 새 배수보다 먼저, 높은 것부터 적용합니다.</translation>
    </message>
    <message>
        <source>Several multiply together.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>여럿이면 모두 곱합니다.</translation>
    </message>
    <message>
        <source>Play or drop out?</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>칠까, 죽을까?</translation>
    </message>
    <message>
        <source>Only three play a round. From the dealer on, each says whether they play, until three are found or only three are left.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>한 판은 세 명만 칩니다. 세 명이 정해지거나 세 명만 남을 때까지 선부터 차례로 칠지 말합니다.</translation>
    </message>
    <message>
        <source>The first to drop out pays 1 kan into a pot, the second 1½ and the third 2. The round&apos;s winner takes it.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>처음 죽는 사람은 1관, 두 번째는 1관 반, 세 번째는 2관을 판돈으로 냅니다. 판돈은 그 판의 승자가 가져갑니다.</translation>
    </message>
    <message>
        <source>Once three play, the rest are forced out. The second and third players each pay them half of their hand&apos;s yaku, and 3 points for each other card that belongs to a yaku of brights, coloured ribbons or animals.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>세 명이 차면 나머지는 밀려납니다. 두 번째와 세 번째 참가자는 각자 밀려난 사람에게 그 손패 족보 값의 절반을 내고, 광·색 띠·열끗 족보에 드는 그 밖의 패마다 3점을 냅니다.</translation>
    </message>
    <message>
        <source>With seven players, one is dealt a blank card and sits out for free.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>일곱 명일 때는 백지 패를 받은 사람이 값을 내지 않고 빠집니다.</translation>
    </message>
    <message>
        <source>Yaku in the hand</source>
        <extracomment>games/hachihachi/dilemma.py</extracomment>
        <translation>손패 족보</translation>
    </message>
    <message>
        <source>Before play, each shows their best set and their best hand of junk. Every opponent pays for them at the end. Willows count as junk here.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>치기 전에 각자 가장 높은 짝 족보와 피 족보를 보여 줍니다. 값은 판이 끝날 때 모든 상대가 냅니다. 여기서 비는 모두 피로 칩니다.</translation>
    </message>
    <message>
        <source>A kan is {points} points.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>1관은 {points}점입니다.</translation>
    </message>
    <message>
        <source>Captured yaku</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>먹은 패 족보</translation>
    </message>
    <message>
        <source>When you make one, stop and every opponent pays it. Or call sage, and play on for another.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>족보를 만들고 스톱하면 모든 상대가 그 값을 냅니다. 사게를 부르고 다른 족보를 더 노릴 수도 있습니다.</translation>
    </message>
    <message>
        <source>After a sage you get only half if the cards run out, or if you cancel on a later turn. If an opponent stops first, you get nothing and pay for all.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>사게 뒤에 패가 떨어지거나 나중에 취소하면 절반만 받습니다. 상대가 먼저 스톱하면 한 푼도 못 받고 모두의 몫을 냅니다.</translation>
    </message>
    <message>
        <source>Round score</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>판 점수</translation>
    </message>
    <message>
        <source>With no captured yaku, each scores their card points less 88.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>먹은 패 족보가 없으면 각자 패 점수에서 88을 뺀 만큼 얻습니다.</translation>
    </message>
    <message>
        <source>With no captured yaku, the loser pays the difference in card points.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>먹은 패 족보가 없으면 진 사람이 패 점수의 차이만큼 냅니다.</translation>
    </message>
    <message>
        <source>These three endings cancel the yaku in the hands.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>이 세 경우에는 손패 족보가 무효가 됩니다.</translation>
    </message>
    <message>
        <source>The winner deals next.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>이긴 사람이 다음 선입니다.</translation>
    </message>
    <message>
        <source>Hachi-Hachi</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>하치하치</translation>
    </message>
    <message>
        <source>Capture more than 88 points, or a yaku that ends the round.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>88점보다 많이 먹거나, 판을 끝내는 족보를 만드세요.</translation>
    </message>
    <message>
        <source>The Moon was dealt to the field, so every payment of this round is doubled. The table does all the sums.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>바닥에 팔광이 깔려서 이번 판은 모든 점수가 두 배입니다. 계산은 자동으로 됩니다.</translation>
    </message>
    <message>
        <source>A bright is worth 20 points, an animal 10, a ribbon 5 and junk 1. With three players, an even share is 88.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>광은 20점, 열끗은 10점, 띠는 5점, 피는 1점입니다. 세 명이 똑같이 나누면 88점입니다.</translation>
    </message>
    <message>
        <source>You hold two of the three poetry ribbons, and the third has turned up. Take it.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>홍단 세 장 중 두 장이 내게 있고, 나머지 한 장이 나왔습니다. 먹으세요.</translation>
    </message>
    <message>
        <source>Eighty-eight: the classic for three, where bad hands get paid.</source>
        <extracomment>games/hachihachi/listing.py</extracomment>
        <translation>나쁜 패도 돈이 되는 일본의 정통 3인 화투.</translation>
    </message>
    <message>
        <source>A stop: each opponent pays the yaku in full.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>스톱: 상대마다 족보 값을 전부 냅니다.</translation>
    </message>
    <message>
        <source>The sage was cancelled: each opponent pays half.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>사게 취소: 상대마다 절반을 냅니다.</translation>
    </message>
    <message>
        <source>The cards ran out after a sage: yaku are paid at half.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>사게 뒤에 패가 떨어져 족보 값은 절반입니다.</translation>
    </message>
    <message>
        <source>Nobody captured a yaku, so the card points count.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>족보를 만든 사람이 없어 패 점수로 계산합니다.</translation>
    </message>
    <message numerus="yes">
        <source>{n} kan</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>
            <numerusform>{n}관</numerusform>
        </translation>
    </message>
    <message>
        <source>Card points: {points}</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>패 점수: {points}</translation>
    </message>
    <message>
        <source>Every payment</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>모든 정산</translation>
    </message>
    <message>
        <source>Waiting for later rounds</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>다음 판으로 넘긴 배수</translation>
    </message>
    <message>
        <source>Pot</source>
        <extracomment>games/hachihachi/dilemma.py</extracomment>
        <translation>판돈</translation>
    </message>
    <message>
        <source>Stop and score, or play on for more.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>스톱해서 점수를 받거나, 계속 쳐서 더 노리세요.</translation>
    </message>
    <message>
        <source>This hand has no yaku.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>이 손패에는 족보가 없습니다.</translation>
    </message>
    <message>
        <source>Dropping out costs</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>죽는 값</translation>
    </message>
    <message>
        <source>If you add nothing, or cancel</source>
        <extracomment>games/hachihachi/dilemma.py</extracomment>
        <translation>더 못 만들거나 취소하면</translation>
    </message>
    <message>
        <source>If an opponent stops first, you pay for all.</source>
        <extracomment>games/hachihachi/dilemma.py</extracomment>
        <translation>상대가 먼저 스톱하면 모두의 몫을 냅니다.</translation>
    </message>
    <message>
        <source>{player} plays this round.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>{player:~이;가} 이번 판을 칩니다.</translation>
    </message>
    <message>
        <source>{player} drops out, and pays into the pot.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>{player:~이;가} 죽고 판돈을 냈습니다.</translation>
    </message>
    <message>
        <source>{player} cancels the sage.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>{player:~이;가} 사게를 취소했습니다.</translation>
    </message>
    <message>
        <source>Card points</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>패 점수</translation>
    </message>
    <message>
        <source>{player} pays {points}</source>
        <extracomment>games/hachihachi/dilemma.py</extracomment>
        <translation>{player:~이;가} {points}점을 냅니다</translation>
    </message>
    <message>
        <source>Triplet</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>세 장</translation>
    </message>
    <message>
        <source>Three of a month.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>같은 월 세 장.</translation>
    </message>
    <message>
        <source>Standing triplet</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>특별 세 장</translation>
    </message>
    <message>
        <source>Three wisterias, irises or bush clovers, or the three paulownia junk.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>흑싸리, 난초, 홍싸리 중 한 가지 세 장, 또는 오동 피 세 장.</translation>
    </message>
    <message>
        <source>Three pairs</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>세 쌍</translation>
    </message>
    <message>
        <source>Two triplets</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>세 장 두 벌</translation>
    </message>
    <message>
        <source>Four of a month</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>같은 월 네 장</translation>
    </message>
    <message>
        <source>Two triplets, one standing</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>세 장과 특별 세 장</translation>
    </message>
    <message>
        <source>Triplet and two pairs</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>세 장과 두 쌍</translation>
    </message>
    <message>
        <source>Two standing triplets</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>특별 세 장 두 벌</translation>
    </message>
    <message>
        <source>One, two, four</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>일이사</translation>
    </message>
    <message>
        <source>Four of a month, a pair and a single card.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>같은 월 네 장, 한 쌍, 낱장 하나.</translation>
    </message>
    <message>
        <source>Four and three</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>네 장과 세 장</translation>
    </message>
    <message>
        <source>Four of a month, and a triplet.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>같은 월 네 장과 같은 월 세 장.</translation>
    </message>
    <message>
        <source>Red hand</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>붉은 패</translation>
    </message>
    <message>
        <source>Two or more ribbons, and the rest junk.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>띠가 두 장 이상이고 나머지는 피.</translation>
    </message>
    <message>
        <source>One ribbon</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>띠 한 장</translation>
    </message>
    <message>
        <source>The other six are junk.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>나머지 여섯 장은 피.</translation>
    </message>
    <message>
        <source>One animal</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>열끗 한 장</translation>
    </message>
    <message>
        <source>One bright</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>광 한 장</translation>
    </message>
    <message>
        <source>All junk</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>전부 피</translation>
    </message>
    <message>
        <source>All eights</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>모두 88</translation>
    </message>
    <message>
        <source>All three have 88: each pays the dealer 10 kan.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>세 명 모두 88점이면 각자 선에게 10관을 냅니다.</translation>
    </message>
    <message>
        <source>Double eights</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>더블 88</translation>
    </message>
    <message>
        <source>168 card points: each pays 10 kan, and 1 more for every point over.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>패 점수 168점. 상대마다 10관을 내고, 1점 넘을 때마다 1관을 더 냅니다.</translation>
    </message>
    <message>
        <source>Sixteen junk</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>피 열여섯 장</translation>
    </message>
    <message>
        <source>Willows count as junk. Each pays 12 kan, and 2 more for every card over.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>비는 피로 칩니다. 상대마다 12관을 내고, 한 장 넘을 때마다 2관을 더 냅니다.</translation>
    </message>
    <message>
        <source>Diving</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>뛰어들기</translation>
    </message>
    <message>
        <source>1 kan for capturing the whole month of a triplet that was shown.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>보여 준 세 장의 월을 모두 먹으면 1관.</translation>
    </message>
    <message>
        <source>Escape</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>탈출</translation>
    </message>
    <message>
        <source>1 kan for 89 card points after a hand of junk with no bright.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>광 없는 피 족보로 시작해 패 점수 89점을 내면 1관.</translation>
    </message>
    <message>
        <source>Sage</source>
        <comment>Hachi-Hachi&apos;s call to play on, said sah-geh</comment>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>사게</translation>
    </message>
    <message>
        <source>Crane, moon, phoenix</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>일광·팔광·오동광</translation>
    </message>
    <message>
        <source>If anybody ends with 20 card points or less, the round is void.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>패 점수가 20점 이하인 사람이 있으면 그 판은 무효입니다.</translation>
    </message>
    <message>
        <source>If anybody captures all four willows, no yaku scores.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>누군가 비 네 장을 다 먹으면 족보가 모두 무효가 됩니다.</translation>
    </message>
    <message>
        <source>Spring adds to the brights</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>봄맞이를 광 족보에 합산</translation>
    </message>
    <message>
        <source>When this is off, only the best of them counts.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>끄면 그중 가장 높은 것만 칩니다.</translation>
    </message>
    <message>
        <source>Fuke</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>후케</translation>
    </message>
    <message>
        <source>Rain cancels yaku</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>비가 족보를 지움</translation>
    </message>
    <message>
        <source>Rain spoils the party</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>비가 술자리를 망침</translation>
    </message>
    <message>
        <source>Whoever captures the Rain Man scores no viewing and no drinking party.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>비광을 먹은 사람은 꽃놀이, 달맞이, 술잔치 점수를 받지 못합니다.</translation>
    </message>
    <message>
        <source>Wild Lightning</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>비 쌍피는 만능패</translation>
    </message>
    <message>
        <source>The Lightning takes any card but a willow, as in Mushi.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>무시에서처럼 비 쌍피로 비가 아닌 아무 패나 먹습니다.</translation>
    </message>
    <message>
        <source>Points for junk</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>피의 점수</translation>
    </message>
    <message>
        <source>What each junk card is worth.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>피 한 장의 점수입니다.</translation>
    </message>
    <message>
        <source>Hand with two players</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>두 명일 때의 손패</translation>
    </message>
    <message>
        <source>With eight cards, each player ends with four turns of flips alone.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>여덟 장이면 각자 마지막 네 차례는 뒤집기만 합니다.</translation>
    </message>
    <message>
        <source>Par is an even share of the card points.</source>
        <extracomment>kits/fishing/counting/rulebook.py</extracomment>
        <translation>본은 패 점수를 똑같이 나눈 몫입니다.</translation>
    </message>
    <message>
        <source>Points above or below par</source>
        <extracomment>kits/fishing/counting/rulebook.py</extracomment>
        <translation>본과의 차이</translation>
    </message>
    <message>
        <source>All points</source>
        <extracomment>kits/fishing/counting/rulebook.py</extracomment>
        <translation>점수 전부</translation>
    </message>
    <message>
        <source>Sixteen yaku, paid by every opponent. A very poor pile voids the round.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>족보 열여섯 가지를 모든 상대에게서 받습니다. 너무 적게 먹은 사람이 있으면 판이 무효가 됩니다.</translation>
    </message>
    <message>
        <source>By the book</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>교본대로</translation>
    </message>
    <message>
        <source>Lower values for five brights and for whole months, and no void rounds.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>오광과 같은 월 네 장의 값이 낮고, 무효 판이 없습니다.</translation>
    </message>
    <message>
        <source>Bakappana</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>바캇파나</translation>
    </message>
    <message>
        <source>No yaku at all: only the card points count.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>족보 없이 패 점수만 셉니다.</translation>
    </message>
    <message>
        <source>Yaku cancelled</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>족보 무효</translation>
    </message>
    <message>
        <source>Some sets, called yaku, earn more. For the Moon with the Sake Cup, each opponent pays you 20.</source>
        <extracomment>games/hanaawase/guide.py</extracomment>
        <translation>특정한 패를 모아 족보를 만들면 점수를 더 받습니다. 팔광과 국진을 모으면 각 상대에게서 20점을 받습니다.</translation>
    </message>
    <message>
        <source>Take the Sake Cup with your Chrysanthemum.</source>
        <extracomment>games/hanaawase/guide.py</extracomment>
        <translation>국화로 국진을 먹으세요.</translation>
    </message>
    <message>
        <source>The side panel shows which yaku each player can still make. Chase yours, and spoil theirs. Play on!</source>
        <extracomment>games/hanaawase/guide.py</extracomment>
        <translation>옆 패널에 각자 아직 만들 수 있는 족보가 나옵니다. 내 것은 노리고 남의 것은 깨세요. 계속해 보세요!</translation>
    </message>
    <message>
        <source>That is the whole game: take the richest cards first. Play on!</source>
        <extracomment>games/hanaawase/guide.py</extracomment>
        <translation>이게 전부입니다. 점수가 높은 패부터 먹으세요. 계속해 보세요!</translation>
    </message>
    <message>
        <source>Hana-awase</source>
        <extracomment>games/hanaawase/guide.py</extracomment>
        <translation>하나아와세</translation>
    </message>
    <message>
        <source>Japan&apos;s plain matching game, with sixteen yaku to chase.</source>
        <extracomment>games/hanaawase/listing.py</extracomment>
        <translation>족보 열여섯 가지를 노리는 일본의 기본 화투.</translation>
    </message>
    <message>
        <source>Goes by the clues alone.</source>
        <extracomment>games/hanabi/bots/greedy.py</extracomment>
        <translation>힌트만 보고 판단합니다.</translation>
    </message>
    <message>
        <source>Gives a clue: with all 8 tokens, nobody may discard.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>힌트를 줍니다. 토큰이 8개 다 있으면 버릴 수 없습니다.</translation>
    </message>
    <message>
        <source>Marks a 5: there is only one of each.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>5를 알려 줍니다. 5는 색마다 한 장뿐입니다.</translation>
    </message>
    <message>
        <source>Spends a token to tell {player} more about their cards.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>토큰을 써서 {player}에게 카드 정보를 더 줍니다.</translation>
    </message>
    <message>
        <source>Discards a card that is no longer needed, to win a clue token.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>필요 없어진 카드를 버려 힌트 토큰을 얻습니다.</translation>
    </message>
    <message>
        <source>Discards the oldest unclued card, to win a clue token.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>힌트 없는 가장 오래된 카드를 버려 힌트 토큰을 얻습니다.</translation>
    </message>
    <message>
        <source>Discards the card that seems least needed, to win a clue token.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>가장 덜 필요해 보이는 카드를 버려 힌트 토큰을 얻습니다.</translation>
    </message>
    <message>
        <source>Plays a card that the clues prove playable.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>힌트로 보아 확실히 맞는 카드를 냅니다.</translation>
    </message>
    <message>
        <source>Plays a clued card, expecting it to fit.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>힌트 받은 카드가 맞으리라 보고 냅니다.</translation>
    </message>
    <message>
        <source>Plays an unclued card, going by the game so far.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>지금까지의 흐름을 보고 힌트 없는 카드를 냅니다.</translation>
    </message>
    <message>
        <source>{reason} In trial runs of the last turns, this scored {gain} more than the obvious move.</source>
        <comment>reason is a whole sentence; gain is a decimal number of points</comment>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>{reason} 마지막 차례들을 시험해 보니 뻔한 수보다 {gain}점 높았습니다.</translation>
    </message>
    <message>
        <source>Plays this card as {card}: a clue to another player makes sense only if that is what it is.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>이 카드를 {card:~으로;로} 보고 냅니다. 그래야만 다른 사람이 받은 힌트가 말이 됩니다.</translation>
    </message>
    <message>
        <source>Plays a card that must fit, given its clues and the cards in sight.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>힌트와 보이는 카드로 보아 반드시 맞는 카드를 냅니다.</translation>
    </message>
    <message>
        <source>Plays a card that should fit: by the conventions, the clues mean that it is playable.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>맞을 카드를 냅니다. 컨벤션상 낼 수 있다는 뜻의 힌트입니다.</translation>
    </message>
    <message>
        <source>Takes a chance on a card that is {chance:.0%} likely to fit.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>맞을 확률이 {chance:.0%}인 카드에 걸어 봅니다.</translation>
    </message>
    <message>
        <source>Gives a clue that gets {cards} played.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>{cards:~을;를} 내게 하는 힌트를 줍니다.</translation>
    </message>
    <message>
        <source>Points at {card}, which tells the holder of an earlier clued card to play that first.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>{card:~을;를} 짚어, 앞서 힌트 받은 카드를 먼저 내라고 알립니다.</translation>
    </message>
    <message>
        <source>Points at {card}, which tells a player in between to play their newest unclued card first.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>{card:~을;를} 짚어, 사이에 있는 사람에게 힌트 없는 가장 최근 카드를 먼저 내라고 알립니다.</translation>
    </message>
    <message>
        <source>Saves {card}, which was next to be discarded.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>곧 버려질 {card:~을;를} 지킵니다.</translation>
    </message>
    <message>
        <source>Stops {player} from playing a card that would fail.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>{player:~이;가} 틀린 카드를 내지 않게 막습니다.</translation>
    </message>
    <message>
        <source>Points out {card}, which is playable.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>낼 수 있는 {card:~을;를} 알려 줍니다.</translation>
    </message>
    <message>
        <source>Tells {player} more about cards that are still needed.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>{player}에게 아직 필요한 카드의 정보를 더 줍니다.</translation>
    </message>
    <message>
        <source>Gives the most harmless clue: with all 8 tokens, nobody may discard.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>가장 무난한 힌트를 줍니다. 토큰이 8개 다 있으면 버릴 수 없습니다.</translation>
    </message>
    <message>
        <source>Gives a clue to pass the turn, since a discard would cost more.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>버리면 손해가 더 커서 힌트로 차례를 넘깁니다.</translation>
    </message>
    <message>
        <source>The goal</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>목표</translation>
    </message>
    <message>
        <source>The cards</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>카드 구성</translation>
    </message>
    <message>
        <source>On your turn, do one thing</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>자기 차례에는 한 가지만</translation>
    </message>
    <message>
        <source>Ratings</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>평가</translation>
    </message>
    <message>
        <source>Reading the table</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>화면 읽는 법</translation>
    </message>
    <message>
        <source>Conventions</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>컨벤션</translation>
    </message>
    <message>
        <source>Hanabi</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>하나비</translation>
    </message>
    <message>
        <source>You are all one team, putting on a fireworks show. Build a stack in each colour, from 1 up to 5.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>모두 한 팀이 되어 불꽃놀이를 펼칩니다. 색마다 1부터 5까지 차례로 쌓으세요.</translation>
    </message>
    <message>
        <source>Everyone holds {count} cards, facing away: you see every hand but your own. Only clues tell you about it.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>각자 {count}장을 바깥쪽으로 듭니다. 남의 카드는 다 보이지만 내 카드는 힌트로만 알 수 있습니다.</translation>
    </message>
    <message>
        <source>There are {count} cards. Each colour has its own shape.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>카드는 {count}장이며, 색마다 모양이 다릅니다.</translation>
    </message>
    <message>
        <source>A colour has three 1s, two each of 2, 3 and 4, and only one 5.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>색마다 1은 세 장, 2·3·4는 두 장씩, 5는 한 장뿐입니다.</translation>
    </message>
    <message>
        <source>Give a clue</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>힌트 주기</translation>
    </message>
    <message>
        <source>Spend one of the team&apos;s {count} tokens. Name a colour or a number to one partner: all their cards that match are marked, so they also learn that the rest don&apos;t.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>팀의 토큰 {count}개 중 하나를 써서 한 사람에게 색이나 숫자 하나를 알려 줍니다. 해당하는 카드가 모두 표시되므로 나머지는 아니라는 것도 알게 됩니다.</translation>
    </message>
    <message>
        <source>A clue may touch no card.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>해당하는 카드가 없는 힌트도 줄 수 있습니다.</translation>
    </message>
    <message>
        <source>A clue must touch at least one card.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>힌트에 해당하는 카드가 한 장은 있어야 합니다.</translation>
    </message>
    <message>
        <source>Play a card</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>카드 내기</translation>
    </message>
    <message>
        <source>If it is the next number of its colour, it joins the stack. If not, it is discarded and the team takes a strike. Then draw a card. Finishing a stack wins a token back.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>그 색의 다음 숫자이면 불꽃에 쌓입니다. 아니면 카드는 버려지고 실수가 하나 늘어납니다. 그런 다음 한 장을 뽑습니다. 불꽃을 완성하면 토큰 하나를 돌려받습니다.</translation>
    </message>
    <message>
        <source>These stacks can take a red 3, a blue 2, or a 1 of any other colour.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>여기에는 빨강 3, 파랑 2, 또는 다른 색의 1을 낼 수 있습니다.</translation>
    </message>
    <message>
        <source>You put your card on a stack, or start a new one. A wrong choice is a strike.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>카드를 놓을 불꽃을 직접 고르거나 새로 시작합니다. 잘못 고르면 실수입니다.</translation>
    </message>
    <message>
        <source>Playing a card gains a token, even when it fails.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>카드를 내면 틀려도 토큰을 하나 얻습니다.</translation>
    </message>
    <message>
        <source>The last card of the deck may be played unseen.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>더미의 마지막 카드는 보지 않고 낼 수 있습니다.</translation>
    </message>
    <message>
        <source>Discard a card</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>카드 버리기</translation>
    </message>
    <message>
        <source>The card is gone for good, and the team wins a token back. Then draw a card.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>버린 카드는 돌아오지 않고, 팀은 토큰 하나를 돌려받습니다. 그런 다음 한 장을 뽑습니다.</translation>
    </message>
    <message>
        <source>It is also lost when the player to move has no card and no clue token.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>차례인 사람에게 카드도 힌트 토큰도 없을 때에도 집니다.</translation>
    </message>
    <message>
        <source>When the last card is drawn, everyone has one more turn, ending with the player who drew it.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>마지막 카드를 뽑으면 모두 한 차례씩 더 하며, 그 카드를 뽑은 사람이 마지막입니다.</translation>
    </message>
    <message>
        <source>Each card on the stacks scores a point. Reaching {top} wins at once.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>쌓은 카드는 한 장에 1점입니다. {top}점이 되면 바로 이깁니다.</translation>
    </message>
    <message>
        <source>Strike number {count} ends the game, and the stacks still count.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>{count}번째 실수로 게임이 끝나며, 쌓은 점수는 인정됩니다.</translation>
    </message>
    <message>
        <source>Strike number {count} ends the game with a score of 0.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>{count}번째 실수로 게임이 끝나며, 0점이 됩니다.</translation>
    </message>
    <message>
        <source>The tags under a card are the clues that have touched it. New ones are gold.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>카드 아래의 꼬리표는 그 카드가 받은 힌트입니다. 새 힌트는 금색입니다.</translation>
    </message>
    <message>
        <source>Your card backs show the numbers and colours that are still possible. Point at one for the details.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>내 카드 뒷면에는 아직 가능한 숫자와 색이 나옵니다. 가리키면 자세히 보입니다.</translation>
    </message>
    <message>
        <source>A tick means playable, and a bin no longer needed. The settings choose how much they remember.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>체크는 낼 수 있는 카드, 휴지통은 필요 없는 카드입니다. 얼마나 기억할지는 설정에서 정합니다.</translation>
    </message>
    <message>
        <source>The sign “!” marks a last copy. In the discards, it means that only one such card is left.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>‘!’는 마지막 한 장이라는 표시입니다. 버린 카드에서는 같은 카드가 한 장만 남았다는 뜻입니다.</translation>
    </message>
    <message>
        <source>Before you give a clue, check what your partner already knows: point at their cards, or use the eye.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>힌트를 주기 전에 동료가 이미 아는 것을 확인하세요. 카드를 가리키거나 눈 아이콘을 누르면 됩니다.</translation>
    </message>
    <message>
        <source>These are agreements, not rules. They make each clue say more.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>규칙이 아니라 약속입니다. 힌트 하나로 더 많은 것을 전할 수 있습니다.</translation>
    </message>
    <message>
        <source>In this match the bots expect you to follow them.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>이번 게임의 봇은 내가 컨벤션을 따른다고 봅니다.</translation>
    </message>
    <message>
        <source>In this match the bots don&apos;t expect you to know them.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>이번 게임의 봇은 내가 컨벤션을 모른다고 봅니다.</translation>
    </message>
    <message>
        <source>Chop</source>
        <comment>the card that is next to be discarded</comment>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>촙</translation>
    </message>
    <message>
        <source>Your oldest card with no clue. With nothing better to do, discard it.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>힌트 없는 카드 중 가장 오래된 것입니다. 달리 할 일이 없으면 이것을 버립니다.</translation>
    </message>
    <message>
        <source>Focus</source>
        <comment>the card that a clue is about</comment>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>포커스</translation>
    </message>
    <message>
        <source>A clue is about one card: the chop if it is touched, otherwise the newest card not clued before.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>힌트는 한 장을 겨냥합니다. 촙이 해당하면 촙이고, 아니면 이번에 처음 힌트를 받은 카드 중 가장 최근에 뽑은 것입니다.</translation>
    </message>
    <message>
        <source>Play or save</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>플레이와 세이브</translation>
    </message>
    <message>
        <source>A clue means “play this”. On the chop it may instead mean “keep this”: a 5, a 2 or a last copy.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>힌트는 ‘이것을 내라’는 뜻입니다. 촙에 준 힌트는 5, 2, 마지막 한 장을 ‘갖고 있으라’는 뜻일 수도 있습니다.</translation>
    </message>
    <message>
        <source>Good touch</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>굿 터치</translation>
    </message>
    <message>
        <source>Clue only cards that will be played. Then every clued card is worth keeping.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>나중에 낼 카드에만 힌트를 줍니다. 그러면 힌트 받은 카드는 모두 갖고 있을 가치가 있습니다.</translation>
    </message>
    <message>
        <source>Prompt and finesse</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>프롬프트와 피네스</translation>
    </message>
    <message>
        <source>A clue on a card that is one step too high promises the missing card. If nobody else shows it, play your clued card that fits, or else your newest card with no clue.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>한 단계 높은 카드에 준 힌트는 빠진 카드가 있다는 약속입니다. 다른 사람에게 그 카드가 안 보이면 힌트 받은 내 카드 중 맞는 것을, 없으면 힌트 없는 가장 최근 카드를 냅니다.</translation>
    </message>
    <message>
        <source>A hanab.live game has 2 to 6 players.</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>hanab.live 게임은 2~6인용입니다.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>게임이 끝났습니다.</translation>
    </message>
    <message>
        <source>Unsupported variant: {name}</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>지원하지 않는 변형: {name}</translation>
    </message>
    <message>
        <source>Unsupported option: {name}</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>지원하지 않는 옵션: {name}</translation>
    </message>
    <message>
        <source>A clue can&apos;t name that colour or number.</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>그 색이나 숫자는 힌트로 줄 수 없습니다.</translation>
    </message>
    <message>
        <source>hanab.live can&apos;t express this game: its clue tokens follow other rules.</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>힌트 토큰 규칙이 달라 hanab.live 형식으로 나타낼 수 없습니다.</translation>
    </message>
    <message>
        <source>hanab.live can&apos;t express this game: it always ends at the third strike.</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>hanab.live는 항상 세 번째 실수에서 끝나므로 이 게임을 나타낼 수 없습니다.</translation>
    </message>
    <message>
        <source>hanab.live can&apos;t express a card that was put on the wrong stack.</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>엉뚱한 불꽃에 놓은 카드는 hanab.live 형식으로 나타낼 수 없습니다.</translation>
    </message>
    <message>
        <source>hanab.live needs a game with at least one move.</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>hanab.live로 내보내려면 한 수 이상 진행해야 합니다.</translation>
    </message>
    <message>
        <source>Build fireworks together, seeing every hand but your own.</source>
        <extracomment>games/hanabi/listing.py</extracomment>
        <translation>내 카드만 못 보는 채로 함께 불꽃을 쏘아 올리세요.</translation>
    </message>
    <message>
        <source>“{text}” isn&apos;t a Hanabi move.</source>
        <extracomment>games/hanabi/notation.py</extracomment>
        <translation>하나비에 없는 수입니다: ‘{text}’.</translation>
    </message>
    <message>
        <source>Suits</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>색</translation>
    </message>
    <message>
        <source>Each suit is worth 5 points. Clues touch a special suit in its own way, which the rules page shows.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>색 하나는 5점입니다. 특수 색은 힌트가 다르게 적용되며, 규칙 페이지에 나와 있습니다.</translation>
    </message>
    <message>
        <source>We know the conventions</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>컨벤션을 알고 있음</translation>
    </message>
    <message>
        <source>Bots expect people to follow the H-Group&apos;s level 1 conventions. Leave this off if that is new to you.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>봇은 사람이 H-Group 레벨 1 컨벤션을 따른다고 봅니다. 처음 듣는다면 꺼 두세요.</translation>
    </message>
    <message>
        <source>Convention level</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>컨벤션 레벨</translation>
    </message>
    <message>
        <source>How many of the H-Group&apos;s levels of conventions the bots expect people to know.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>사람이 H-Group 컨벤션을 몇 레벨까지 안다고 볼지 정합니다.</translation>
    </message>
    <message>
        <source>Learnt from play</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>플레이를 보고 파악</translation>
    </message>
    <message>
        <source>Every play wins a clue token</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>낼 때마다 힌트 토큰 획득</translation>
    </message>
    <message>
        <source>Playing with all tokens</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>토큰이 가득해도 내기</translation>
    </message>
    <message>
        <source>When this is off, a player must give a clue while the team has all its tokens.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>끄면 토큰이 가득할 때는 반드시 힌트를 줘야 합니다.</translation>
    </message>
    <message>
        <source>Score after the last strike</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>마지막 실수 뒤의 점수</translation>
    </message>
    <message>
        <source>The last strike always ends the game.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>마지막 실수를 하면 게임은 항상 끝납니다.</translation>
    </message>
    <message>
        <source>Zero</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>0점</translation>
    </message>
    <message>
        <source>The stacks still count</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>쌓은 점수 인정</translation>
    </message>
    <message>
        <source>Choose the stack</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>놓을 곳 직접 선택</translation>
    </message>
    <message>
        <source>Empty clues</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>빈 힌트</translation>
    </message>
    <message>
        <source>Hand size</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>손에 드는 장수</translation>
    </message>
    <message>
        <source>Usually 5 cards for two or three players, and 4 for four or five.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>보통 2~3명은 5장, 4~5명은 4장입니다.</translation>
    </message>
    <message>
        <source>Usual</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>기본</translation>
    </message>
    <message>
        <source>One card more</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>한 장 더</translation>
    </message>
    <message>
        <source>One card less</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>한 장 덜</translation>
    </message>
    <message>
        <source>Blind last card</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>마지막 카드 안 보고 내기</translation>
    </message>
    <message>
        <source>All or nothing</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>모 아니면 도</translation>
    </message>
    <message>
        <source>There is no last round. Finish every firework, or score 0: losing a last copy ends the game.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>마지막 라운드가 없습니다. 불꽃을 모두 완성하지 못하면 0점이고, 마지막 한 장을 잃으면 끝납니다.</translation>
    </message>
    <message>
        <source>Clue tokens</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>힌트 토큰</translation>
    </message>
    <message>
        <source>The team starts with this many, and can never have more.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>처음에 갖는 개수이자 최대 개수입니다.</translation>
    </message>
    <message>
        <source>Strikes</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>실수</translation>
    </message>
    <message>
        <source>This many strikes end the game.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>이만큼 실수하면 게임이 끝납니다.</translation>
    </message>
    <message>
        <source>Card cycling</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>카드 순환</translation>
    </message>
    <message>
        <source>When you give a clue, your oldest card with no clue moves to the newest place.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>힌트를 주면 내 카드 중 힌트 없는 가장 오래된 카드가 새 카드 자리로 옮겨집니다.</translation>
    </message>
    <message>
        <source>Clue tokens are scarce, and three strikes lose everything.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>힌트 토큰은 빠듯하고, 세 번 실수하면 모두 잃습니다.</translation>
    </message>
    <message>
        <source>Family: more clues</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>가족용: 넉넉한 힌트</translation>
    </message>
    <message>
        <source>Every play wins a clue token, you choose the stack, and three strikes keep the score.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>낼 때마다 힌트 토큰을 얻고, 놓을 곳을 직접 고르며, 세 번 실수해도 점수가 남습니다.</translation>
    </message>
    <message>
        <source>You can&apos;t discard while the team has all its clue tokens.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>힌트 토큰이 가득할 때는 버릴 수 없습니다.</translation>
    </message>
    <message>
        <source>While the team has all its clue tokens, you must give a clue.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>힌트 토큰이 가득할 때는 힌트를 줘야 합니다.</translation>
    </message>
    <message>
        <source>The deck doesn&apos;t hold exactly the cards of this game.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>더미의 카드 구성이 이 게임과 맞지 않습니다.</translation>
    </message>
    <message>
        <source>The starting player isn&apos;t at the table.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>시작 플레이어가 자리에 없습니다.</translation>
    </message>
    <message>
        <source>It isn&apos;t your turn.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>내 차례가 아닙니다.</translation>
    </message>
    <message>
        <source>That card isn&apos;t in your hand.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>그 카드는 손에 없습니다.</translation>
    </message>
    <message>
        <source>That stack hasn&apos;t been started.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>아직 시작하지 않은 불꽃입니다.</translation>
    </message>
    <message>
        <source>Under these rules you don&apos;t choose a stack.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>이 규칙에서는 놓을 곳을 고르지 않습니다.</translation>
    </message>
    <message>
        <source>You can&apos;t give a clue to yourself.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>자신에게는 힌트를 줄 수 없습니다.</translation>
    </message>
    <message>
        <source>That player isn&apos;t at the table.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>그 플레이어는 자리에 없습니다.</translation>
    </message>
    <message>
        <source>No clue tokens are left. Discard a card to win one back.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>힌트 토큰이 없습니다. 카드를 버리면 하나 돌려받습니다.</translation>
    </message>
    <message>
        <source>Dismal</source>
        <comment>rating</comment>
        <extracomment>games/hanabi/scoring.py</extracomment>
        <translation>참담</translation>
    </message>
    <message>
        <source>Weak</source>
        <comment>rating</comment>
        <extracomment>games/hanabi/scoring.py</extracomment>
        <translation>아쉬움</translation>
    </message>
    <message>
        <source>Decent</source>
        <comment>rating</comment>
        <extracomment>games/hanabi/scoring.py</extracomment>
        <translation>무난</translation>
    </message>
    <message>
        <source>Very good</source>
        <comment>rating</comment>
        <extracomment>games/hanabi/scoring.py</extracomment>
        <translation>훌륭함</translation>
    </message>
    <message>
        <source>Superb</source>
        <comment>rating</comment>
        <extracomment>games/hanabi/scoring.py</extracomment>
        <translation>환상적</translation>
    </message>
    <message>
        <source>Legendary</source>
        <comment>rating</comment>
        <extracomment>games/hanabi/scoring.py</extracomment>
        <translation>전설</translation>
    </message>
    <message>
        <source>Perfect</source>
        <comment>rating</comment>
        <extracomment>games/hanabi/scoring.py</extracomment>
        <translation>완벽</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>in place of a rating, after the third strike</comment>
        <extracomment>games/hanabi/scoring.py</extracomment>
        <translation>실패</translation>
    </message>
    <message>
        <source>Last round</source>
        <comment>everybody has one more turn</comment>
        <extracomment>games/hanabi/table/animation.py</extracomment>
        <translation>마지막 라운드</translation>
    </message>
    <message>
        <source>Everyone has one more turn.</source>
        <extracomment>games/hanabi/table/animation.py</extracomment>
        <translation>모두 한 차례씩 남았습니다.</translation>
    </message>
    <message>
        <source>Firework “{suit}”: finished</source>
        <extracomment>games/hanabi/table/animation.py</extracomment>
        <translation>{suit} 불꽃 완성</translation>
    </message>
    <message>
        <source>The team wins a clue token.</source>
        <extracomment>games/hanabi/table/animation.py</extracomment>
        <translation>힌트 토큰을 하나 얻습니다.</translation>
    </message>
    <message>
        <source>Best possible: {best}</source>
        <extracomment>games/hanabi/table/animation.py</extracomment>
        <translation>최고 가능: {best}</translation>
    </message>
    <message>
        <source>Strike!</source>
        <extracomment>games/hanabi/table/animation.py</extracomment>
        <translation>실수!</translation>
    </message>
    <message>
        <source>A last copy is lost</source>
        <extracomment>games/hanabi/table/animation.py</extracomment>
        <translation>마지막 한 장을 잃었습니다</translation>
    </message>
    <message>
        <source>What {player} knows of these cards</source>
        <extracomment>games/hanabi/table/arrangement.py</extracomment>
        <translation>{player:~이;가} 이 카드에 대해 아는 것</translation>
    </message>
    <message>
        <source>Clue: {clue}</source>
        <comment>button</comment>
        <extracomment>games/hanabi/table/clue_menu.py</extracomment>
        <translation>힌트: {clue}</translation>
    </message>
    <message>
        <source>Put the card on one of the stacks, or on an empty place.</source>
        <extracomment>games/hanabi/table/gestures.py</extracomment>
        <translation>카드를 불꽃 위나 빈자리에 놓으세요.</translation>
    </message>
    <message>
        <source>A hand keeps its order.</source>
        <extracomment>games/hanabi/table/gestures.py</extracomment>
        <translation>카드 순서는 바꿀 수 없습니다.</translation>
    </message>
    <message>
        <source>Put the card on the fireworks or on the discards.</source>
        <extracomment>games/hanabi/table/gestures.py</extracomment>
        <translation>카드를 불꽃이나 버린 카드 위에 놓으세요.</translation>
    </message>
    <message>
        <source>Hand of {player}</source>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>{player}의 카드</translation>
    </message>
    <message>
        <source>newest</source>
        <comment>end of a hand</comment>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>새것</translation>
    </message>
    <message>
        <source>oldest</source>
        <comment>end of a hand</comment>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>오래된 것</translation>
    </message>
    <message>
        <source>See this hand as {player} knows it</source>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>{player}의 시점으로 이 카드 보기</translation>
    </message>
    <message>
        <source>{card}. Clues: {clues}</source>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>{card}. 힌트: {clues}</translation>
    </message>
    <message>
        <source>{card}. {player} knows: {known}</source>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>{card}. {player:~이;가} 아는 것: {known}</translation>
    </message>
    <message>
        <source>{card}, last copy</source>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>{card}, 마지막 한 장</translation>
    </message>
    <message>
        <source>Card {place} from the left</source>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>왼쪽에서 {place}번째 카드</translation>
    </message>
    <message>
        <source>Card {place} from the left ({known})</source>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>왼쪽에서 {place}번째 카드({known})</translation>
    </message>
    <message>
        <source>{card}, playable</source>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>{card}, 낼 수 있음</translation>
    </message>
    <message>
        <source>{card}, no longer needed</source>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>{card}, 필요 없음</translation>
    </message>
    <message>
        <source>The catch: you see your partner&apos;s cards, but never your own. Your partner sees yours.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>문제는 동료의 카드는 보여도 내 카드는 볼 수 없다는 것입니다. 동료는 내 카드를 봅니다.</translation>
    </message>
    <message>
        <source>So you give each other clues. A clue names one colour or one number, and costs a token.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>그래서 서로 힌트를 줍니다. 힌트로는 색 하나나 숫자 하나를 말하며, 토큰이 하나 듭니다.</translation>
    </message>
    <message>
        <source>Your partner has two 1s, and either can start a stack. Pick one of them, then give the clue “1”.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>동료에게 1이 두 장 있고, 어느 쪽이든 불꽃을 시작할 수 있습니다. 하나를 고른 뒤 힌트 ‘1’을 주세요.</translation>
    </message>
    <message>
        <source>A clue marks every card that matches. {player} played one of the 1s, and drew a new card on the left.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>힌트는 해당하는 카드를 모두 표시합니다. {player:~이;가} 1 한 장을 내고 왼쪽에 새 카드를 받았습니다.</translation>
    </message>
    <message>
        <source>The sign “!” marks a last copy: there is only one purple 5. Give the clue “5”, so that it isn&apos;t discarded.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>‘!’는 마지막 한 장이라는 표시입니다. 보라 5는 한 장뿐이니 버려지지 않게 힌트 ‘5’를 주세요.</translation>
    </message>
    <message>
        <source>Now you have a clue: this card is a 1, and your others are not. The backs remember that for you.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>이번에는 내가 힌트를 받았습니다. 이 카드는 1이고 나머지는 1이 아닙니다. 카드 뒷면이 대신 기억해 줍니다.</translation>
    </message>
    <message>
        <source>A clue usually means “play this”. Drag your 1 to the fireworks, or pick it and then the fireworks.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>힌트는 보통 ‘이것을 내라’는 뜻입니다. 1을 불꽃으로 끌거나, 카드와 불꽃을 차례로 누르세요.</translation>
    </message>
    <message>
        <source>It fits! A card that doesn&apos;t fit is lost, and costs a strike. The third strike ends the game.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>맞았습니다! 맞지 않는 카드는 버려지고 실수가 됩니다. 세 번째 실수로 게임이 끝납니다.</translation>
    </message>
    <message>
        <source>Discarding wins a token back. Your oldest card, on the right, has had no clue, so it is the safest. Put it on the discards.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>카드를 버리면 토큰을 돌려받습니다. 오른쪽의 가장 오래된 카드는 힌트를 받지 않았으니 가장 안전합니다. 버린 카드 위에 놓으세요.</translation>
    </message>
    <message>
        <source>That was a yellow 4, and there are only two. The one that your partner holds is now a last copy.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>노랑 4였습니다. 두 장뿐이므로 동료가 든 것이 이제 마지막 한 장입니다.</translation>
    </message>
    <message>
        <source>A new clue: one of your cards is red. The red stack needs a 2. Trust your partner, and play it.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>새 힌트입니다. 내 카드 한 장이 빨강입니다. 빨강 불꽃에는 2가 필요합니다. 동료를 믿고 내 보세요.</translation>
    </message>
    <message>
        <source>When the deck runs out, everyone has one more turn. Each card on the stacks scores a point. Play on: 16 is a very good first show.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>더미가 떨어지면 모두 한 차례씩 더 합니다. 쌓은 카드는 한 장에 1점입니다. 계속해 보세요. 처음에 16점이면 훌륭합니다.</translation>
    </message>
    <message>
        <source>Card backs remember</source>
        <extracomment>games/hanabi/table/memory.py</extracomment>
        <translation>카드 뒷면이 기억할 것</translation>
    </message>
    <message>
        <source>What the backs of your cards show. At a real table you remember the clues yourself.</source>
        <extracomment>games/hanabi/table/memory.py</extracomment>
        <translation>내 카드 뒷면에 보여 줄 내용입니다. 실제 게임에서는 힌트를 직접 기억해야 합니다.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <comment>what card backs remember</comment>
        <extracomment>games/hanabi/table/memory.py</extracomment>
        <translation>없음</translation>
    </message>
    <message>
        <source>The clues</source>
        <extracomment>games/hanabi/table/memory.py</extracomment>
        <translation>힌트</translation>
    </message>
    <message>
        <source>The clues and the cards in sight</source>
        <extracomment>games/hanabi/table/memory.py</extracomment>
        <translation>힌트와 보이는 카드</translation>
    </message>
    <message>
        <source>The last strike ends the show.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>마지막 실수로 불꽃놀이가 끝났습니다.</translation>
    </message>
    <message>
        <source>Every firework is finished!</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>모든 불꽃을 완성했습니다!</translation>
    </message>
    <message>
        <source>The last round is over.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>마지막 라운드가 끝났습니다.</translation>
    </message>
    <message>
        <source>A last copy is lost, and with it the top score.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>마지막 한 장을 잃어 만점이 불가능해졌습니다.</translation>
    </message>
    <message>
        <source>The player to move has no card and no clue token.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>차례인 사람에게 카드도 힌트 토큰도 없습니다.</translation>
    </message>
    <message>
        <source>Nothing more can be played.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>더 낼 수 있는 카드가 없습니다.</translation>
    </message>
    <message>
        <source>{player} starts.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>{player}부터 시작합니다.</translation>
    </message>
    <message numerus="yes">
        <source>{giver} gives {player} the clue “{clue}”: {n} cards.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>
            <numerusform>{giver:~이;가} {player}에게 ‘{clue}’ 힌트를 줬습니다({n}장).</numerusform>
        </translation>
    </message>
    <message>
        <source>{player} plays {card}.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>{player:~이;가} {card:~을;를} 냈습니다.</translation>
    </message>
    <message>
        <source>{player} tries {card}, which doesn&apos;t fit. Strike!</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>{player:~이;가} {card:~을;를} 냈지만 맞지 않습니다. 실수!</translation>
    </message>
    <message>
        <source>{player} discards {card}.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>{player:~이;가} {card:~을;를} 버렸습니다.</translation>
    </message>
    <message>
        <source>The deck is empty. Everyone has one more turn.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>더미가 떨어졌습니다. 모두 한 차례씩 남았습니다.</translation>
    </message>
    <message>
        <source>Score {score}</source>
        <extracomment>club/ladder.py</extracomment>
        <translation>{score}점</translation>
    </message>
    <message>
        <source>{one} or {other}</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>{one} 또는 {other}</translation>
    </message>
    <message>
        <source>not {these}</source>
        <comment>not red</comment>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>{these} 아님</translation>
    </message>
    <message>
        <source>any</source>
        <comment>colour or number</comment>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>모름</translation>
    </message>
    <message>
        <source>colour: {suits}; number: {ranks}</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>색: {suits}, 숫자: {ranks}</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <extracomment>games/hanabi/table/piles.py</extracomment>
        <translation>불꽃</translation>
    </message>
    <message>
        <source>Firework “{suit}”: stuck at {rank}</source>
        <extracomment>games/hanabi/table/piles.py</extracomment>
        <translation>{suit} 불꽃: {rank}에서 막힘</translation>
    </message>
    <message>
        <source>Firework “{suit}”: needs a {rank}</source>
        <extracomment>games/hanabi/table/piles.py</extracomment>
        <translation>{suit} 불꽃: {rank} 필요</translation>
    </message>
    <message>
        <source>New stack</source>
        <extracomment>games/hanabi/table/piles.py</extracomment>
        <translation>새 불꽃</translation>
    </message>
    <message>
        <source>{card}. Note: {text}</source>
        <extracomment>games/hanabi/table/piles.py</extracomment>
        <translation>{card}. 메모: {text}</translation>
    </message>
    <message>
        <source>{card}. Discarded: {count} of {copies}</source>
        <extracomment>games/hanabi/table/piles.py</extracomment>
        <translation>{card}. {copies}장 중 {count}장 버려짐</translation>
    </message>
    <message>
        <source>{card}. One copy is left</source>
        <extracomment>games/hanabi/table/piles.py</extracomment>
        <translation>{card}. 한 장 남음</translation>
    </message>
    <message>
        <source>Play anyway</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>그래도 내기</translation>
    </message>
    <message>
        <source>Discard anyway</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>그래도 버리기</translation>
    </message>
    <message>
        <source>{player} is to move.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>{player}의 차례입니다.</translation>
    </message>
    <message numerus="yes">
        <source>“{clue}” touches {n} cards.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>
            <numerusform>‘{clue}’에 해당하는 카드는 {n}장입니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a clue. The signs show which cards each would touch.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>힌트를 고르세요. 어느 카드가 해당하는지 표시됩니다.</translation>
    </message>
    <message>
        <source>Your turn. With all the tokens you must give a clue: pick a partner&apos;s card.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>내 차례입니다. 토큰이 가득해 힌트를 줘야 합니다. 동료의 카드를 고르세요.</translation>
    </message>
    <message>
        <source>Your turn. No clues are left: play or discard a card.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>내 차례입니다. 힌트 토큰이 없으니 카드를 내거나 버리세요.</translation>
    </message>
    <message>
        <source>Your last turn. Pick your own card, or a partner&apos;s to give a clue.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>마지막 차례입니다. 내 카드를 고르거나, 동료의 카드를 골라 힌트를 주세요.</translation>
    </message>
    <message>
        <source>Your turn. Pick your own card, or a partner&apos;s to give a clue.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>내 차례입니다. 내 카드를 고르거나, 동료의 카드를 골라 힌트를 주세요.</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>button: play a card</comment>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>내기</translation>
    </message>
    <message>
        <source>Choose a stack for this card.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>이 카드를 놓을 불꽃을 고르세요.</translation>
    </message>
    <message>
        <source>Put this card on the fireworks.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>이 카드를 불꽃에 놓으세요.</translation>
    </message>
    <message>
        <source>Choose a stack, or discard this card.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>놓을 불꽃을 고르거나 이 카드를 버리세요.</translation>
    </message>
    <message>
        <source>Play this card, or discard it.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>이 카드를 내거나 버리세요.</translation>
    </message>
    <message>
        <source>Discard</source>
        <comment>button</comment>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>버리기</translation>
    </message>
    <message>
        <source>This card is sure to fail and cost a strike.</source>
        <extracomment>games/hanabi/table/scene.py</extracomment>
        <translation>이 카드는 확실히 맞지 않아 실수가 됩니다.</translation>
    </message>
    <message>
        <source>This card is a last copy. Without it, its firework can&apos;t be finished.</source>
        <extracomment>games/hanabi/table/scene.py</extracomment>
        <translation>마지막 한 장입니다. 이 카드가 없으면 그 불꽃을 완성할 수 없습니다.</translation>
    </message>
    <message>
        <source>Playable now</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>지금 낼 수 있는 카드</translation>
    </message>
    <message>
        <source>Last copies</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>마지막 한 장</translation>
    </message>
    <message>
        <source>Every 5 is a last copy, as is each card of the suit “{suit}”.</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>5와 {suit} 카드는 모두 한 장뿐입니다.</translation>
    </message>
    <message>
        <source>Every 5 is a last copy.</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>5는 모두 한 장뿐입니다.</translation>
    </message>
    <message>
        <source>What your cards may be</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>내 카드의 후보</translation>
    </message>
    <message>
        <source>Cards</source>
        <comment>tab of the side panel</comment>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>카드</translation>
    </message>
    <message>
        <source>Finished fireworks</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>완성한 불꽃</translation>
    </message>
    <message>
        <source>Points lost with last copies</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>마지막 한 장을 잃어 놓친 점수</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>중단</translation>
    </message>
    <message>
        <source>Score</source>
        <comment>the team&apos;s result</comment>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>점수</translation>
    </message>
    <message numerus="yes">
        <source>{n} points short of “{rating}”</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>
            <numerusform>‘{rating}’까지 {n}점</numerusform>
        </translation>
    </message>
    <message>
        <source>{score} of {top}</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>{score}/{top}점</translation>
    </message>
    <message>
        <source>Score: {score}. Best possible: {best}</source>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>점수: {score}. 최고 가능: {best}</translation>
    </message>
    <message>
        <source>Fireworks: {total}</source>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>불꽃: {total}</translation>
    </message>
    <message>
        <source>Clue tokens: {count} of {most}</source>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>힌트 토큰: {most}개 중 {count}개</translation>
    </message>
    <message>
        <source>Clues: {count}</source>
        <comment>tokens left</comment>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>힌트: {count}</translation>
    </message>
    <message>
        <source>Strikes: {count} of {most}</source>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>실수: {count}/{most}</translation>
    </message>
    <message numerus="yes">
        <source>{n} turns left</source>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>
            <numerusform>{n}차례 남음</numerusform>
        </translation>
    </message>
    <message>
        <source>Last round</source>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>마지막 라운드</translation>
    </message>
    <message numerus="yes">
        <source>{n} cards in the deck</source>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>
            <numerusform>더미에 {n}장</numerusform>
        </translation>
    </message>
    <message>
        <source>Deck</source>
        <comment>the draw pile</comment>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>더미</translation>
    </message>
    <message>
        <source>The last card of the deck. It may be played blind</source>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>더미의 마지막 카드. 보지 않고 낼 수 있음</translation>
    </message>
    <message>
        <source>red</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>빨강</translation>
    </message>
    <message>
        <source>yellow</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>노랑</translation>
    </message>
    <message>
        <source>green</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>초록</translation>
    </message>
    <message>
        <source>blue</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>파랑</translation>
    </message>
    <message>
        <source>purple</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>보라</translation>
    </message>
    <message>
        <source>teal</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>청록</translation>
    </message>
    <message>
        <source>black</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>검정</translation>
    </message>
    <message>
        <source>rainbow</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>무지개</translation>
    </message>
    <message>
        <source>dark rainbow</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>짙은 무지개</translation>
    </message>
    <message>
        <source>pink</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>분홍</translation>
    </message>
    <message>
        <source>dark pink</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>짙은 분홍</translation>
    </message>
    <message>
        <source>white</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>하양</translation>
    </message>
    <message>
        <source>gray</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>회색</translation>
    </message>
    <message>
        <source>brown</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>갈색</translation>
    </message>
    <message>
        <source>dark brown</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>짙은 갈색</translation>
    </message>
    <message>
        <source>omni</source>
        <comment>suit: every clue touches it</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>옴니</translation>
    </message>
    <message>
        <source>dark omni</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>짙은 옴니</translation>
    </message>
    <message>
        <source>null</source>
        <comment>suit: no clue touches it</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>무색</translation>
    </message>
    <message>
        <source>dark null</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>짙은 무색</translation>
    </message>
    <message>
        <source>muddy rainbow</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>탁한 무지개</translation>
    </message>
    <message>
        <source>cocoa rainbow</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>코코아 무지개</translation>
    </message>
    <message>
        <source>light pink</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>연분홍</translation>
    </message>
    <message>
        <source>gray pink</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>회분홍</translation>
    </message>
    <message numerus="yes">
        <source>{n} suits</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>
            <numerusform>{n}색</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} suits, with {suit} (one of each)</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>
            <numerusform>{n}색, {suit} 포함(한 장씩)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} suits, with {suit}</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>
            <numerusform>{n}색, {suit} 포함</numerusform>
        </translation>
    </message>
    <message>
        <source>Every colour clue touches the suit “{suit}”, and no clue can name it.</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>{suit} 카드는 모든 색 힌트에 해당하며, 그 색을 직접 말할 수는 없습니다.</translation>
    </message>
    <message>
        <source>No colour clue touches the suit “{suit}”.</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>{suit} 카드는 어떤 색 힌트에도 해당하지 않습니다.</translation>
    </message>
    <message>
        <source>Every number clue touches the suit “{suit}”.</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>{suit} 카드는 모든 숫자 힌트에 해당합니다.</translation>
    </message>
    <message>
        <source>No number clue touches the suit “{suit}”.</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>{suit} 카드는 어떤 숫자 힌트에도 해당하지 않습니다.</translation>
    </message>
    <message>
        <source>The suit “{suit}” has only one of each card.</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>{suit} 카드는 숫자마다 한 장뿐입니다.</translation>
    </message>
    <message>
        <source>No conventions</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>컨벤션 없음</translation>
    </message>
    <message>
        <source>Level {level}</source>
        <comment>of Hanabi&apos;s conventions</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>레벨 {level}</translation>
    </message>
    <message>
        <source>{suit} {rank}</source>
        <comment>a card: red 3</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>{suit} {rank}</translation>
    </message>
    <message>
        <source>Give {player} the clue “{clue}”</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>{player}에게 ‘{clue}’ 힌트 주기</translation>
    </message>
    <message>
        <source>Play the last card of the deck blind</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>더미의 마지막 카드를 보지 않고 내기</translation>
    </message>
    <message>
        <source>Discard card {place} from the left</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>왼쪽에서 {place}번째 카드 버리기</translation>
    </message>
    <message>
        <source>Play card {place} from the left on the stack “{suit}”</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>왼쪽에서 {place}번째 카드를 {suit} 불꽃에 내기</translation>
    </message>
    <message>
        <source>Start a new stack with card {place} from the left</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>왼쪽에서 {place}번째 카드로 새 불꽃 시작</translation>
    </message>
    <message>
        <source>Play card {place} from the left</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>왼쪽에서 {place}번째 카드 내기</translation>
    </message>
    <message>
        <source>Most calls of koi-koi in a round</source>
        <extracomment>games/koikoi/game.py</extracomment>
        <translation>한 판 최다 코이코이</translation>
    </message>
    <message>
        <source>Going bust needs starting points above 0.</source>
        <extracomment>games/koikoi/game.py</extracomment>
        <translation>파산 규칙을 쓰려면 시작 점수가 0보다 커야 합니다.</translation>
    </message>
    <message>
        <source>A match to 50 must start below 50 points.</source>
        <extracomment>games/koikoi/game.py</extracomment>
        <translation>50점 내기는 50점 미만에서 시작해야 합니다.</translation>
    </message>
    <message>
        <source>Call koi-koi</source>
        <extracomment>games/koikoi/game.py</extracomment>
        <translation>코이코이 부르기</translation>
    </message>
    <message>
        <source>Capture cards to make a yaku, a scoring set. Then stop and score it, or play on for more.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>패를 먹어 족보를 만듭니다. 족보가 나면 스톱해서 점수를 받거나, 계속 쳐서 더 노립니다.</translation>
    </message>
    <message>
        <source>Koi-Koi</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>코이코이</translation>
    </message>
    <message>
        <source>Yaku</source>
        <extracomment>games/hachihachi/scorer.py</extracomment>
        <translation>족보</translation>
    </message>
    <message>
        <source>A card may serve several yaku, but only the best yaku of brights counts.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>한 장을 여러 족보에 쓸 수 있지만, 광 족보는 가장 높은 것만 칩니다.</translation>
    </message>
    <message>
        <source>Each further animal, ribbon or junk card adds a point.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>열끗, 띠, 피는 한 장 늘 때마다 1점씩 더합니다.</translation>
    </message>
    <message>
        <source>Each further ribbon or junk card adds a point.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>띠와 피는 한 장 늘 때마다 1점씩 더합니다.</translation>
    </message>
    <message>
        <source>A set of three animals or ribbons gains a point for each other card of its kind, and replaces the yaku for five.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>열끗이나 띠의 세 장 족보는 같은 종류가 한 장 늘 때마다 1점이 붙고, 다섯 장 족보를 대신합니다.</translation>
    </message>
    <message>
        <source>Both ribbon sets together earn a bonus of {points}.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>홍단과 청단을 모두 모으면 보너스 {points}점을 받습니다.</translation>
    </message>
    <message>
        <source>After your own call, each viewing yaku is worth {points}.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>내가 코이코이를 부른 뒤에는 꽃놀이와 달맞이가 각각 {points}점입니다.</translation>
    </message>
    <message>
        <source>The Sake Cup counts as an animal and as junk.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>국진은 열끗으로도 피로도 칩니다.</translation>
    </message>
    <message>
        <source>If the cards run out, nobody scores.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>패가 떨어지면 아무도 점수를 얻지 못합니다.</translation>
    </message>
    <message>
        <source>If the cards run out, the dealer scores {points}.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>패가 떨어지면 선이 {points}점을 얻습니다.</translation>
    </message>
    <message>
        <source>If the cards run out, the better yaku win. If there are none, the dealer scores {points}.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>패가 떨어지면 족보가 높은 쪽이 이깁니다. 족보가 없으면 선이 {points}점을 얻습니다.</translation>
    </message>
    <message>
        <source>Koi-koi or stop?</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>코이코이? 스톱?</translation>
    </message>
    <message>
        <source>Whenever a turn raises your yaku, you choose. Stop, and you win the round and score them. Call koi-koi, and play goes on until either player&apos;s yaku rise again.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>족보 점수가 오를 때마다 고릅니다. 스톱하면 그 판을 이기고 점수를 받습니다. 코이코이를 부르면 어느 한쪽의 점수가 다시 오를 때까지 계속 칩니다.</translation>
    </message>
    <message>
        <source>Only the player who stops scores. On your last turn, a rise stops the round by itself.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>스톱한 사람만 점수를 얻습니다. 마지막 차례에 점수가 오르면 자동으로 스톱합니다.</translation>
    </message>
    <message>
        <source>Lucky hands</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>손패 족보</translation>
    </message>
    <message>
        <source>The match</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>게임 진행</translation>
    </message>
    <message>
        <source>The players take turns to deal.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>선은 번갈아 맡습니다.</translation>
    </message>
    <message>
        <source>The first player starts with {start} points, wins on reaching {target}, and loses at 0.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>첫 번째 플레이어는 {start}점으로 시작해 {target}점이 되면 이기고 0점이 되면 집니다.</translation>
    </message>
    <message>
        <source>Drag your Silver Grass onto the Moon, or click one and then the other.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>공산을 팔광 위로 끌거나, 두 패를 차례로 클릭하세요.</translation>
    </message>
    <message>
        <source>Cards score only in sets, called yaku. These three brights make one, and you have the first.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>점수는 족보를 만들어야 납니다. 이 광 세 장이 족보 하나이고, 첫 장은 이미 먹었습니다.</translation>
    </message>
    <message>
        <source>Two cards match your Cherry, so you choose. Put it on the Curtain.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>벚꽃과 맞는 패가 두 장이라 고를 수 있습니다. 벚꽃광 위에 놓으세요.</translation>
    </message>
    <message>
        <source>You may play a card that matches nothing. Lay your Iris on the field.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>짝이 없는 패를 내도 됩니다. 난초를 바닥에 내세요.</translation>
    </message>
    <message>
        <source>Lucky! The flip was the Bridge, of the same month, and it captured your Iris.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>운이 좋네요! 같은 월인 난초 열끗이 뒤집혀 방금 낸 난초를 먹었습니다.</translation>
    </message>
    <message>
        <source>Now take the Crane with your Pine, for your third bright.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>이제 송학으로 일광을 먹으면 세 번째 광입니다.</translation>
    </message>
    <message>
        <source>The Sake Cup makes a yaku with the Moon, and another with the Curtain. Take it.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>국진은 팔광과도, 벚꽃광과도 족보가 됩니다. 먹으세요.</translation>
    </message>
    <message>
        <source>That makes 15, and 7 or more score double. If your opponent stopped first, you would get nothing. Stop.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>이제 15점이고, 7점 이상은 두 배입니다. 상대가 먼저 스톱하면 한 점도 못 받습니다. 스톱하세요.</translation>
    </message>
    <message>
        <source>That is the whole game. The side panel shows which yaku each of you can still make. Play on!</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>이게 전부입니다. 옆 패널에 각자 아직 만들 수 있는 족보가 나옵니다. 계속해 보세요!</translation>
    </message>
    <message>
        <source>The players must start with the same points.</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>시작 점수가 서로 같아야 합니다.</translation>
    </message>
    <message>
        <source>Round {number} can&apos;t begin here.</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>{number}번째 판은 여기서 시작할 수 없습니다.</translation>
    </message>
    <message>
        <source>Round {number} has four of a month together, and must be dealt again.</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>{number}번째 판은 같은 월 네 장이 몰려 패를 다시 돌려야 합니다.</translation>
    </message>
    <message>
        <source>Round {number} has the wrong dealer.</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>{number}번째 판의 선이 잘못되었습니다.</translation>
    </message>
    <message>
        <source>The round is already over.</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>이미 끝난 판입니다.</translation>
    </message>
    <message>
        <source>The turn before made a yaku, and needs a call.</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>앞 차례에 족보가 났으므로 코이코이나 스톱을 정해야 합니다.</translation>
    </message>
    <message>
        <source>The flipped card isn&apos;t the top card of the stock.</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>뒤집은 패가 더미의 맨 위 패와 다릅니다.</translation>
    </message>
    <message>
        <source>The recorded captures aren&apos;t those that the rules give.</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>기록된 먹은 패가 규칙과 맞지 않습니다.</translation>
    </message>
    <message>
        <source>The rules offer no call after this turn.</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>규칙상 이 차례 뒤에는 선언할 수 없습니다.</translation>
    </message>
    <message>
        <source>Round {round}, turn {turn}: {reason}</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>{round}번째 판, {turn}번째 차례: {reason}</translation>
    </message>
    <message>
        <source>Japan&apos;s flower-card duel. Make a set, then stop or risk it all.</source>
        <extracomment>games/koikoi/listing.py</extracomment>
        <translation>일본의 2인 화투. 족보가 나면 멈출까, 더 갈까?</translation>
    </message>
    <message>
        <source>Deal again</source>
        <comment>house rule</comment>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>다시 돌리기</translation>
    </message>
    <message>
        <source>Play on</source>
        <comment>house rule</comment>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>그대로 진행</translation>
    </message>
    <message>
        <source>Wins {points} points</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>{points}점으로 승리</translation>
    </message>
    <message>
        <source>Points for this yaku; 0 leaves it out.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>이 족보의 점수입니다. 0이면 쓰지 않습니다.</translation>
    </message>
    <message>
        <source>Purse: turn 10 points into 50</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>밑천 10점을 50점으로</translation>
    </message>
    <message>
        <source>Starting points</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>시작 점수</translation>
    </message>
    <message>
        <source>Each player&apos;s total before round 1.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>첫 판을 시작하기 전 각자의 점수입니다.</translation>
    </message>
    <message>
        <source>Loser pays</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>진 사람이 지불</translation>
    </message>
    <message>
        <source>The winner&apos;s points come off the loser&apos;s total.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>승자가 얻은 만큼 진 사람의 총점에서 뺍니다.</translation>
    </message>
    <message>
        <source>Going bust</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>파산</translation>
    </message>
    <message>
        <source>A total of 0 or less ends the match.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>총점이 0 이하가 되면 게임이 끝납니다.</translation>
    </message>
    <message>
        <source>Points for brights</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>광 점수</translation>
    </message>
    <message>
        <source>For five, four, the rainy four and three.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>오광, 사광, 비사광, 삼광 순입니다.</translation>
    </message>
    <message>
        <source>Boar, deer, butterflies</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>이노시카초</translation>
    </message>
    <message>
        <source>Points for this yaku.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>이 족보의 점수입니다.</translation>
    </message>
    <message>
        <source>Ribbon sets</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>홍단·청단</translation>
    </message>
    <message>
        <source>Points for the poetry or the blue ribbons.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>홍단이나 청단의 점수입니다.</translation>
    </message>
    <message>
        <source>Three-card sets</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>세 장 족보</translation>
    </message>
    <message>
        <source>A set either gains 1 for each other card of its kind, or adds to the yaku for five of that kind.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>같은 종류가 한 장 늘 때마다 1점을 붙이거나, 그 종류의 다섯 장 족보와 합산합니다.</translation>
    </message>
    <message>
        <source>Grow</source>
        <comment>sets gain points</comment>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>장마다 1점 추가</translation>
    </message>
    <message>
        <source>Add up</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>합산</translation>
    </message>
    <message>
        <source>Extra animals</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>추가 열끗</translation>
    </message>
    <message>
        <source>Each animal beyond five adds a point.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>열끗이 다섯 장을 넘으면 한 장에 1점씩 더합니다.</translation>
    </message>
    <message>
        <source>Both ribbon sets</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>홍단과 청단</translation>
    </message>
    <message>
        <source>A bonus for holding the poetry and the blue ribbons.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>홍단과 청단을 모두 모았을 때의 보너스입니다.</translation>
    </message>
    <message>
        <source>Viewing yaku</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>꽃놀이·달맞이</translation>
    </message>
    <message>
        <source>Points for the Sake Cup with the Curtain, and with the Moon.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>국진과 벚꽃광, 국진과 팔광의 점수입니다.</translation>
    </message>
    <message>
        <source>Off</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>끔</translation>
    </message>
    <message>
        <source>1, or 3 after your own call</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>1점, 코이코이 뒤에는 3점</translation>
    </message>
    <message>
        <source>The cup is also junk</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>국진은 피도 겸함</translation>
    </message>
    <message>
        <source>It counts as an animal and as junk.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>열끗으로도 피로도 칩니다.</translation>
    </message>
    <message>
        <source>Cards of the month</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>이달의 패</translation>
    </message>
    <message>
        <source>Seven doubles</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>7점 이상 두 배</translation>
    </message>
    <message>
        <source>Yaku worth 7 or more score double.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>족보가 7점 이상이면 두 배입니다.</translation>
    </message>
    <message>
        <source>Opponent&apos;s call doubles</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>상대 코이코이 뒤 두 배</translation>
    </message>
    <message>
        <source>Winning after the opponent&apos;s koi-koi scores double.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>상대가 코이코이를 부른 뒤에 이기면 두 배입니다.</translation>
    </message>
    <message>
        <source>Bonus for own calls</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>코이코이 보너스</translation>
    </message>
    <message>
        <source>Up to three calls add 1 each; four double the score, five triple it, and so on.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>세 번까지는 1점씩 더하고, 네 번이면 두 배, 다섯 번이면 세 배 하는 식입니다.</translation>
    </message>
    <message>
        <source>Two whole months</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>네 장 두 벌</translation>
    </message>
    <message>
        <source>When a hand is dealt two whole months.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>같은 월 네 장을 두 벌 받았을 때입니다.</translation>
    </message>
    <message>
        <source>Four pairs</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>네 쌍</translation>
    </message>
    <message>
        <source>When a hand is dealt four pairs.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>손패로 네 쌍을 받았을 때입니다.</translation>
    </message>
    <message>
        <source>Two lucky hands</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>양쪽 모두 손패 족보</translation>
    </message>
    <message>
        <source>When both players are dealt a winning hand.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>두 사람 모두 바로 이기는 패를 받았을 때입니다.</translation>
    </message>
    <message>
        <source>Drawn round</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>무승부</translation>
    </message>
    <message>
        <source>Four pairs on the field</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>바닥에 네 쌍</translation>
    </message>
    <message>
        <source>When the field is dealt four pairs.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>바닥에 네 쌍이 깔렸을 때입니다.</translation>
    </message>
    <message>
        <source>When the cards run out</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>패가 떨어졌을 때</translation>
    </message>
    <message>
        <source>Who scores if nobody has stopped.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>아무도 스톱하지 않았을 때 누가 점수를 얻는지 정합니다.</translation>
    </message>
    <message>
        <source>Nobody</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>아무도 없음</translation>
    </message>
    <message>
        <source>The dealer</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>선</translation>
    </message>
    <message>
        <source>The better yaku</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>족보가 높은 쪽</translation>
    </message>
    <message>
        <source>Dealer&apos;s privilege</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>선의 특권</translation>
    </message>
    <message>
        <source>The dealer&apos;s points when the cards run out, if the rule above gives any.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>위 규칙에 따라 패가 떨어졌을 때 선이 얻는 점수입니다.</translation>
    </message>
    <message>
        <source>Next dealer</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>다음 선</translation>
    </message>
    <message>
        <source>Who deals after a round.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>판이 끝난 뒤 누가 선이 되는지 정합니다.</translation>
    </message>
    <message>
        <source>The winner</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>이긴 사람</translation>
    </message>
    <message>
        <source>Each in turn</source>
        <comment>who deals</comment>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>번갈아</translation>
    </message>
    <message>
        <source>Standard, with doubling</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>기본(두 배 있음)</translation>
    </message>
    <message>
        <source>Seven points or more score double, and so does beating a koi-koi.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>7점 이상이거나 코이코이를 부른 상대를 이기면 두 배입니다.</translation>
    </message>
    <message>
        <source>Simple scoring</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>간단한 계산</translation>
    </message>
    <message>
        <source>Yaku just add up, and nothing is doubled.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>족보 점수를 더하기만 하고 배수는 없습니다.</translation>
    </message>
    <message>
        <source>The round&apos;s own month is a yaku. There are no viewing yaku, and the loser pays.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>그 판의 월 네 장이 족보가 됩니다. 꽃놀이와 달맞이는 없고, 진 사람이 점수를 냅니다.</translation>
    </message>
    <message>
        <source>Thirty-point stakes</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>30점 걸기</translation>
    </message>
    <message>
        <source>Win points from each other. Every koi-koi raises the stake.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>서로의 점수를 따먹습니다. 코이코이를 부를수록 판이 커집니다.</translation>
    </message>
    <message>
        <source>No yaku yet</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>족보 없음</translation>
    </message>
    <message>
        <source>Month: {flower}</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>이달: {flower}</translation>
    </message>
    <message>
        <source>{player} needs {points}</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>{player} 목표 {points}점</translation>
    </message>
    <message>
        <source>If {player} stops first, you score nothing and they score double.</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>{player:~이;가} 먼저 스톱하면 나는 0점, 상대는 두 배입니다.</translation>
    </message>
    <message>
        <source>If {player} stops first, you score nothing.</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>{player:~이;가} 먼저 스톱하면 나는 0점입니다.</translation>
    </message>
    <message>
        <source>If you add nothing before the cards run out, your yaku are lost.</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>패가 떨어질 때까지 점수를 더 못 내면 족보는 무효입니다.</translation>
    </message>
    <message>
        <source>The cards ran out.</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>패가 떨어졌습니다.</translation>
    </message>
    <message>
        <source>The round is drawn</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>무승부</translation>
    </message>
    <message>
        <source>Seven points or more</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>7점 이상</translation>
    </message>
    <message>
        <source>The opponent called koi-koi</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>상대의 코이코이</translation>
    </message>
    <message>
        <source>Rainy four</source>
        <extracomment>games/koikoi/terms.py</extracomment>
        <translation>비사광</translation>
    </message>
    <message>
        <source>The Rain Man and any three other brights.</source>
        <extracomment>games/koikoi/terms.py</extracomment>
        <translation>비광과 다른 광 세 장.</translation>
    </message>
    <message>
        <source>Any three, but not the Rain Man.</source>
        <extracomment>games/koikoi/terms.py</extracomment>
        <translation>비광을 뺀 아무 광 세 장.</translation>
    </message>
    <message>
        <source>All four cards of the round&apos;s month.</source>
        <extracomment>games/koikoi/terms.py</extracomment>
        <translation>그 판의 월 네 장 모두.</translation>
    </message>
    <message>
        <source>Bonus for both ribbon sets</source>
        <extracomment>games/koikoi/terms.py</extracomment>
        <translation>홍단·청단 보너스</translation>
    </message>
    <message>
        <source>Any ten.</source>
        <extracomment>games/koikoi/terms.py</extracomment>
        <translation>아무거나 열 장.</translation>
    </message>
    <message>
        <source>A lucky hand, straight from the deal.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>패를 받자마자 나는 족보입니다.</translation>
    </message>
    <message>
        <source>From a match of yours: find the better move.</source>
        <extracomment>club/puzzles.py</extracomment>
        <translation>내가 친 판에서 나온 문제입니다. 더 좋은 수를 찾아보세요.</translation>
    </message>
    <message>
        <source>Puzzle {number}: find the best move.</source>
        <extracomment>club/puzzles.py</extracomment>
        <translation>퍼즐 {number}: 가장 좋은 수를 찾아보세요.</translation>
    </message>
    <message>
        <source>{player} now competes with you for {bean}.</source>
        <extracomment>games/bohnanza/coach.py</extracomment>
        <translation>이제 {player:~과;와} {bean:~을;를} 두고 경쟁합니다.</translation>
    </message>
    <message>
        <source>{player} now grows {bean}, and may pay for yours.</source>
        <extracomment>games/bohnanza/coach.py</extracomment>
        <translation>{player:~이;가} {bean:~을;를} 키우기 시작했습니다. 내 것도 값을 쳐줄지 모릅니다.</translation>
    </message>
    <message>
        <source>{player} no longer competes with you for {bean}.</source>
        <extracomment>games/bohnanza/coach.py</extracomment>
        <translation>이제 {player:~과;와} {bean:~을;를} 두고 경쟁하지 않습니다.</translation>
    </message>
    <message>
        <source>{player} wants {bean}, which you hold and don&apos;t grow.</source>
        <extracomment>games/bohnanza/coach.py</extracomment>
        <translation>{player:~이;가} {bean:~을;를} 원합니다. 내 손에 있지만 키우지는 않는 콩입니다.</translation>
    </message>
    <message>
        <source>Trading goes on after a deal</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>성사 후에도 거래 계속</translation>
    </message>
    <message>
        <source>Look for {beans}</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>{beans} 구하기</translation>
    </message>
    <message>
        <source>Stop looking</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>그만 구하기</translation>
    </message>
    <message>
        <source>Ask for bids on {give} (to: {player})</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>{player}에게 {give} 입찰 요청</translation>
    </message>
    <message>
        <source>With three fields and blind trades, every player may still make their one offer.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>‘밭 세 개와 비공개 거래’에서, 거래가 성사된 뒤에도 모두 한 번씩 제안할 수 있습니다.</translation>
    </message>
    <message>
        <source>Keep looking</source>
        <comment>button: make it a standing wish</comment>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>계속 구하기</translation>
    </message>
    <message>
        <source>Any one kind</source>
        <comment>button: “Stink or Garden”, not both</comment>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>아무거나 한 종류</translation>
    </message>
    <message>
        <source>For a useful offer, or one for a bean that I can spare</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>쓸모 있거나 남는 콩을 원하는 제안이 있을 때</translation>
    </message>
    <message>
        <source>For those, and a face-up bean that I grow</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>위의 경우와 내가 키우는 콩이 펼쳐졌을 때</translation>
    </message>
    <message>
        <source>What will you give?</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>뭘 주실래요?</translation>
    </message>
    <message>
        <source>You give</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>내가 줄 콩</translation>
    </message>
    <message>
        <source>You get</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>내가 받을 콩</translation>
    </message>
    <message>
        <source>{by} → {to}: asks for bids on {give}.</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>{by} → {to}: {give}에 값을 불러 달라고 합니다.</translation>
    </message>
    <message>
        <source>Clear your hand</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>손에 든 카드 정리</translation>
    </message>
    <message>
        <source>Look at the front of your hand. Trade away a bean that would cost you a field, even for nothing.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>손에 든 카드의 맨 앞을 보세요. 밭을 갈아엎게 만들 콩은 공짜로라도 넘기세요.</translation>
    </message>
    <message>
        <source>Let them bid</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>경쟁 붙이기</translation>
    </message>
    <message>
        <source>When two players grow a bean that you don&apos;t, ask what they will give.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>내가 안 키우는 콩을 두 사람이 키운다면, 무엇을 줄지 물어보세요.</translation>
    </message>
    <message>
        <source>Your Blue is next, and your neighbour grows Blue. Offer it for the face-up Red.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>다음 카드는 푸르대콩인데, 옆 사람이 푸르대콩을 키웁니다. 펼쳐진 팥과 바꾸자고 제안하세요.</translation>
    </message>
    <message>
        <source>Now both fields are safe, and your next cards will grow them.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>이제 두 밭 모두 안전하고, 다음 카드들로 더 키울 수 있습니다.</translation>
    </message>
    <message>
        <source>Trade before a bean spoils a field.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>콩이 밭을 망치기 전에 거래하세요.</translation>
    </message>
    <message>
        <source>One would take the Blue as a gift, and the other pays a Soy. Take the Soy.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>한 사람은 푸르대콩을 공짜로만 받겠다고 하고, 다른 사람은 대두를 줍니다. 대두를 받으세요.</translation>
    </message>
    <message>
        <source>You are rid of the Blue, and have a bean for your field.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>푸르대콩은 처분했고, 밭에 심을 콩도 얻었습니다.</translation>
    </message>
    <message>
        <source>Get a price for a bean that you can&apos;t use.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>못 쓰는 콩도 값을 받고 넘기세요.</translation>
    </message>
    <message>
        <source>When you must harvest, spare the field that your hand will fill, or that is one bean short of a coin.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>꼭 수확해야 한다면, 손에 든 카드로 채울 밭이나 한 장만 더 심으면 금화가 느는 밭은 남기세요.</translation>
    </message>
    <message>
        <source>Grow what the others don&apos;t, and check how many of that bean are yet to be seen.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>남들이 안 키우는 콩을 키우고, 그 콩이 아직 몇 장 안 나왔는지 확인하세요.</translation>
    </message>
    <message>
        <source>Trade often: each deal puts you ahead of those who are left out of it. Charge the leader more.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>거래는 자주 하세요. 성사될 때마다 거기 끼지 못한 사람보다 앞서 갑니다. 선두에게는 더 비싸게 받으세요.</translation>
    </message>
    <message>
        <source>Cards in hand pay nothing at the end. After your last turn, trade any of them for a bean that you grow.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>끝날 때 손에 든 카드는 값이 없습니다. 내 마지막 차례가 지나면 어느 카드든 내가 키우는 콩과 바꾸세요.</translation>
    </message>
    <message>
        <source>Playing well</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>잘하는 요령</translation>
    </message>
    <message>
        <source>I&apos;m looking for {beans}.</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>{beans} 구해요.</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>고마워요!</translation>
    </message>
    <message>
        <source>I&apos;ll take it!</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>제가 받을게요!</translation>
    </message>
    <message>
        <source>Here is my price.</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>제 조건은 이거예요.</translation>
    </message>
    <message>
        <source>Mine is the better bid!</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>제 조건이 더 좋아요!</translation>
    </message>
    <message>
        <source>I&apos;m growing those.</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>그건 저도 키우고 있어요.</translation>
    </message>
    <message>
        <source>I have no room for that.</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>심을 자리가 없어요.</translation>
    </message>
    <message>
        <source>Not while you&apos;re in the lead.</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>선두인 동안은 안 돼요.</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>이번엔 됐어요.</translation>
    </message>
    <message>
        <source>I owe {player} a favour.</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>{player}에게 신세를 졌어요.</translation>
    </message>
    <message>
        <source>{player} kept my bean.</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>{player:~이;가} 제 콩을 받기만 했어요.</translation>
    </message>
    <message>
        <source>{player} leads, and pays more.</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>{player:~은;는} 선두니까 더 내야 해요.</translation>
    </message>
    <message>
        <source>A call for bids names no price. Answer it with a counter-offer.</source>
        <extracomment>games/bohnanza/trading.py</extracomment>
        <translation>입찰 요청에는 정해진 값이 없습니다. 역제안으로 답하세요.</translation>
    </message>
    <message>
        <source>No deal: {player} is short of {beans}.</source>
        <extracomment>games/bohnanza/trading.py</extracomment>
        <translation>거래 무산: {player}에게 {beans:~이;가} 모자랍니다.</translation>
    </message>
    <message>
        <source>Junk is the steadiest way to score. A card that counts as two is often better than an animal.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>피는 가장 꾸준히 점수를 내는 길입니다. 쌍피가 열끗보다 나을 때가 많습니다.</translation>
    </message>
    <message>
        <source>The three birds are the richest small set. Take one early, so that nobody else can make it.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>고도리는 작은 족보 중 점수가 가장 큽니다. 일찍 한 장을 끊어 두면 다른 사람은 만들지 못합니다.</translation>
    </message>
    <message>
        <source>If you are losing, capture one bright and more than {most} junk, so that you don&apos;t pay double.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>지고 있다면 광을 한 장 먹고 피를 {most}장보다 많이 모아 광박과 피박을 면하세요.</translation>
    </message>
    <message>
        <source>Beware of a ppeok on the field: whoever takes it steals junk, and your points may fall.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>바닥의 뻑을 조심하세요. 먹는 사람이 피를 뺏어 가므로 내 점수가 줄 수 있습니다.</translation>
    </message>
    <message>
        <source>Go for the Warbler with a Plum.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>매조로 매조 열끗을 노리세요.</translation>
    </message>
    <message>
        <source>You hold three pines. Shake them: showing them doubles a win.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>손에 송학이 세 장 있습니다. 흔드세요. 보여 주고 이기면 두 배입니다.</translation>
    </message>
    <message>
        <source>You have enough points to stop and win. Or say go for a bonus, and score nothing if your opponent then wins. You choose.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>스톱하면 이길 점수가 났습니다. 고를 부르면 보너스가 붙지만, 그 뒤 상대가 이기면 한 점도 못 받습니다. 직접 고르세요.</translation>
    </message>
    <message>
        <source>The Cherry Ribbon completes your poetry ribbons.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>벚꽃 홍단을 먹으면 홍단이 완성됩니다.</translation>
    </message>
    <message>
        <source>Before you say go, count what one more card would give your opponent.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>고를 부르기 전에, 상대가 한 장 더 먹으면 몇 점이 되는지 세어 보세요.</translation>
    </message>
    <message>
        <source>Your birds are worth 5. A third bright makes 8, so play the Phoenix.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>고도리로 5점입니다. 세 번째 광을 먹으면 8점이니 오동광을 내세요.</translation>
    </message>
    <message>
        <source>Who won?</source>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>누가 이겼나요?</translation>
    </message>
    <message>
        <source>Drawn rounds just before this one</source>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>직전에 이어진 나가리 횟수</translation>
    </message>
    <message>
        <source>Won by</source>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>이긴 방법</translation>
    </message>
    <message>
        <source>{player} has too few points to stop.</source>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>{player:~은;는} 점수가 모자라 스톱할 수 없습니다.</translation>
    </message>
    <message>
        <source>Goes</source>
        <comment>how often go was called</comment>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>고 횟수</translation>
    </message>
    <message>
        <source>Which loser called go first?</source>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>진 사람 중 누가 먼저 고를 불렀나요?</translation>
    </message>
    <message>
        <source>Opening or joker bonus, from each opponent</source>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>첫뻑·첫따닥·보너스패 값(상대 한 명당)</translation>
    </message>
    <message>
        <source>Brights sold: what each buyer paid</source>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>광팔기: 한 사람이 낸 광값</translation>
    </message>
    <message>
        <source>Whoever captures a yaku must stop or call sage.</source>
        <extracomment>games/hachihachi/scorer.py</extracomment>
        <translation>먹은 패로 족보를 만든 사람은 스톱하거나 사게를 불러야 합니다.</translation>
    </message>
    <message>
        <source>Forced out: what each of two pays, before the multiplier</source>
        <extracomment>games/hachihachi/scorer.py</extracomment>
        <translation>밀려남: 두 사람이 각각 내는 점수(배수 적용 전)</translation>
    </message>
    <message>
        <source>Dealt set</source>
        <extracomment>games/hachihachi/scorer.py</extracomment>
        <translation>손패 족보(같은 월)</translation>
    </message>
    <message>
        <source>Dealt junk hand</source>
        <extracomment>games/hachihachi/scorer.py</extracomment>
        <translation>손패 족보(피)</translation>
    </message>
    <message>
        <source>Gives a clue: with all the tokens, nobody may discard.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>힌트를 줍니다. 토큰이 가득 차 있으면 버릴 수 없습니다.</translation>
    </message>
    <message>
        <source>Points at {card}, which tells another player to play their newest unclued card first.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>{card:~을;를} 짚어, 다른 사람이 힌트 없는 가장 최근 카드를 먼저 내게 합니다.</translation>
    </message>
    <message>
        <source>The team scored {score} of {top}. Expert bots score {experts} on the same deal.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>팀 점수는 {top}점 만점에 {score}점입니다. 같은 카드 순서에서 고수 봇은 {experts}점을 냅니다.</translation>
    </message>
    <message>
        <source>Strike: {player} played {card}, which was already on its stack.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>실수: {player:~이;가} 이미 불꽃에 놓인 {card:~을;를} 냈습니다.</translation>
    </message>
    <message>
        <source>Strike: {player} put {card} on the wrong stack.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>실수: {player:~이;가} {card:~을;를} 엉뚱한 불꽃에 놓았습니다.</translation>
    </message>
    <message>
        <source>Strike: {player} played {card} before {link}.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>실수: {player:~이;가} {link}보다 {card:~을;를} 먼저 냈습니다.</translation>
    </message>
    <message>
        <source>The card was last clued at move {number}.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>이 카드가 마지막으로 힌트를 받은 것은 {number}번째 수입니다.</translation>
    </message>
    <message>
        <source>No clue had touched the card.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>이 카드는 힌트를 받은 적이 없습니다.</translation>
    </message>
    <message>
        <source>{player} discarded {card}.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>{player:~이;가} {card:~을;를} 버렸습니다.</translation>
    </message>
    <message>
        <source>{player} could have saved it with a clue.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>{player:~이;가} 힌트로 세이브할 수 있었습니다.</translation>
    </message>
    <message>
        <source>Move {number} leaves more than one {card} clued, and only one can be played.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>{number}번째 수로 힌트를 받은 {card:~이;가} 여러 장이 되었지만, 낼 수 있는 것은 한 장뿐입니다.</translation>
    </message>
    <message numerus="yes">
        <source>The game ended here, which cost {n} points.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>
            <numerusform>여기서 게임이 끝나 {n}점을 잃었습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That left {n} points unplayed.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>
            <numerusform>그래서 {n}점어치를 내지 못했습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game ended with {card} still in the deck.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>{card:~이;가} 더미에 남은 채 게임이 끝났습니다.</translation>
    </message>
    <message>
        <source>{player} could have played {card} from move {number} on.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>{player:~은;는} {number}번째 수부터 {card:~을;를} 낼 수 있었습니다.</translation>
    </message>
    <message>
        <source>{player} held {card}, but had no turn left once it was playable.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>{player:~이;가} {card:~을;를} 들고 있었지만, 낼 수 있게 되었을 때는 남은 차례가 없었습니다.</translation>
    </message>
    <message>
        <source>Another copy was lost at move {number}.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>같은 카드 한 장은 {number}번째 수에서 잃었습니다.</translation>
    </message>
    <message numerus="yes">
        <source>It was the last copy, which cost {n} points.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>
            <numerusform>마지막 한 장이어서 {n}점을 잃었습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>This clue means no more than it says.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>이 힌트에는 말 그대로의 뜻만 있습니다.</translation>
    </message>
    <message>
        <source>Another player would misread this clue, and play the wrong card.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>다른 사람이 이 힌트를 잘못 읽고 엉뚱한 카드를 내게 됩니다.</translation>
    </message>
    <message>
        <source>This clue moves the chop: {player} keeps card {place} from the left.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>이 힌트는 촙을 옮깁니다. {player:~은;는} 왼쪽에서 {place}번째 카드를 남깁니다.</translation>
    </message>
    <message>
        <source>A prompt: {player} is to play card {place} from the left, which is clued already.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>프롬프트: {player:~이;가} 이미 힌트를 받은 왼쪽에서 {place}번째 카드를 내야 합니다.</translation>
    </message>
    <message>
        <source>A finesse: {player} is to play card {place} from the left blind.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>피네스: {player:~이;가} 왼쪽에서 {place}번째 카드를 힌트 없이 내야 합니다.</translation>
    </message>
    <message>
        <source>This clue tells {player} to play card {place} from the left, which would fail.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>이 힌트는 {player}에게 왼쪽에서 {place}번째 카드를 내라는 뜻인데, 내면 실수가 됩니다.</translation>
    </message>
    <message>
        <source>This clue tells {player} to play card {place} from the left.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>이 힌트는 {player}에게 왼쪽에서 {place}번째 카드를 내라는 뜻입니다.</translation>
    </message>
    <message>
        <source>This clue tells {player} that card {place} from the left is no longer needed.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>이 힌트는 {player}에게 왼쪽에서 {place}번째 카드가 이제 필요 없다고 알립니다.</translation>
    </message>
    <message>
        <source>This clue tells {player} that card {place} from the left may be playable.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>이 힌트는 {player}에게 왼쪽에서 {place}번째 카드를 낼 수 있을지도 모른다고 알립니다.</translation>
    </message>
    <message>
        <source>This clue misleads {player} about card {place} from the left.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>이 힌트는 {player:~이;가} 왼쪽에서 {place}번째 카드를 오해하게 만듭니다.</translation>
    </message>
    <message>
        <source>This clue tells {player} to keep card {place} from the left.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>이 힌트는 {player}에게 왼쪽에서 {place}번째 카드를 남기라는 뜻입니다.</translation>
    </message>
    <message>
        <source>This clue tells {player} to play card {place} from the left once other cards have been played.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>이 힌트는 {player}에게 다른 카드들이 나온 뒤 왼쪽에서 {place}번째 카드를 내라는 뜻입니다.</translation>
    </message>
    <message>
        <source>A link can&apos;t hold the option {name}. Export a file instead.</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>링크에는 {name} 옵션을 담을 수 없습니다. 파일로 내보내세요.</translation>
    </message>
    <message>
        <source>This link holds no game. Type /copy in the site&apos;s chat to get one that does.</source>
        <extracomment>games/hanabi/links.py</extracomment>
        <translation>이 링크에는 게임이 들어 있지 않습니다. 사이트 채팅에 /copy를 입력하면 게임이 담긴 링크를 얻을 수 있습니다.</translation>
    </message>
    <message>
        <source>The link is damaged: “{character}” doesn&apos;t belong in it.</source>
        <extracomment>games/hanabi/links.py</extracomment>
        <translation>링크가 손상되었습니다. ‘{character}’ 문자는 들어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>The link is cut short: it should have three parts, with commas between them.</source>
        <extracomment>games/hanabi/links.py</extracomment>
        <translation>링크가 잘렸습니다. 쉼표로 나뉜 세 부분이 있어야 합니다.</translation>
    </message>
    <message>
        <source>The link is damaged: it doesn&apos;t end with the number of a variant.</source>
        <extracomment>games/hanabi/links.py</extracomment>
        <translation>링크가 손상되었습니다. 변형 번호로 끝나지 않습니다.</translation>
    </message>
    <message>
        <source>The link is damaged: its deck isn&apos;t that of “{name}”.</source>
        <extracomment>games/hanabi/links.py</extracomment>
        <translation>링크가 손상되었습니다. 카드 구성이 ‘{name}’의 것과 다릅니다.</translation>
    </message>
    <message>
        <source>The link is damaged: a character of its moves is missing or wrong.</source>
        <extracomment>games/hanabi/links.py</extracomment>
        <translation>링크가 손상되었습니다. 수를 나타내는 문자가 빠졌거나 틀렸습니다.</translation>
    </message>
    <message>
        <source>Pace is the number of discards that the team can still afford. Near 0, give clues instead.</source>
        <extracomment>games/hanabi/strategy.py</extracomment>
        <translation>페이스는 팀이 앞으로 버려도 되는 횟수입니다. 0에 가까우면 버리지 말고 힌트를 주세요.</translation>
    </message>
    <message>
        <source>Efficiency is the number of cards played or usefully clued for each token spent.</source>
        <extracomment>games/hanabi/strategy.py</extracomment>
        <translation>효율은 쓴 토큰 하나당, 냈거나 쓸모 있는 힌트를 받은 카드의 수입니다.</translation>
    </message>
    <message>
        <source>Look at the next player&apos;s chop first. If it is a last copy, save it before you play.</source>
        <extracomment>games/hanabi/strategy.py</extracomment>
        <translation>다음 사람의 촙부터 보세요. 마지막 한 장이라면 내 카드를 내기 전에 세이브하세요.</translation>
    </message>
    <message>
        <source>Prefer a clue that gets several cards played, and don&apos;t clue a card that you may hold yourself.</source>
        <extracomment>games/hanabi/strategy.py</extracomment>
        <translation>여러 장을 내게 하는 힌트를 우선하고, 나도 들고 있을지 모르는 카드에는 힌트를 주지 마세요.</translation>
    </message>
    <message>
        <source>If a partner is about to misplay, a second clue on that card stops them.</source>
        <extracomment>games/hanabi/strategy.py</extracomment>
        <translation>동료가 잘못 내려고 하면, 그 카드에 힌트를 한 번 더 줘서 막을 수 있습니다.</translation>
    </message>
    <message>
        <source>When one more strike would end the game, play only what you are sure of.</source>
        <extracomment>games/hanabi/strategy.py</extracomment>
        <translation>한 번 더 실수하면 끝나는 상황에서는 확실한 카드만 내세요.</translation>
    </message>
    <message>
        <source>Your partner&apos;s oldest unclued card, the chop, is a 5. Save it with the clue “5”.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>동료의 힌트 없는 가장 오래된 카드, 즉 촙이 5입니다. ‘5’ 힌트로 세이브하세요.</translation>
    </message>
    <message>
        <source>The clue “2” on your chop is a save too. Keep that card until you know that it fits.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>내 촙에 온 ‘2’ 힌트도 세이브입니다. 낼 수 있다는 걸 알 때까지 그 카드를 남겨 두세요.</translation>
    </message>
    <message>
        <source>The next card is now your chop. Nobody has saved it, so discard it.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>이제 그다음 카드가 촙입니다. 아무도 세이브하지 않았으니 버리세요.</translation>
    </message>
    <message>
        <source>Save clues</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>세이브 힌트</translation>
    </message>
    <message>
        <source>Keep 5s, 2s and last copies from being discarded.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>5와 2, 마지막 한 장이 버려지지 않게 하세요.</translation>
    </message>
    <message>
        <source>This red 2 is playable, but its holder knows only that it is a 2.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>이 빨강 2는 낼 수 있지만, 든 사람은 2라는 것만 압니다.</translation>
    </message>
    <message>
        <source>Give the other player the clue “red”. Their red 3 promises that the red 2 is clued already.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>다른 사람에게 ‘빨강’ 힌트를 주세요. 그 빨강 3이, 빨강 2는 이미 힌트를 받았다는 약속이 됩니다.</translation>
    </message>
    <message>
        <source>That is a prompt: one clue got two cards played.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>이것이 프롬프트입니다. 힌트 하나로 두 장을 냈습니다.</translation>
    </message>
    <message>
        <source>Prompts</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>프롬프트</translation>
    </message>
    <message>
        <source>Get a card played that is clued already.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>이미 힌트를 받은 카드를 내게 하세요.</translation>
    </message>
    <message>
        <source>That clue points at a blue 2, and you see no blue 1. So it must be your newest card.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>그 힌트는 파랑 2를 가리키는데, 파랑 1은 보이지 않습니다. 그렇다면 내 가장 최근 카드가 파랑 1입니다.</translation>
    </message>
    <message>
        <source>Play your newest card, though no clue has touched it.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>힌트를 받은 적은 없지만, 가장 최근 카드를 내세요.</translation>
    </message>
    <message>
        <source>Now give one. The next player&apos;s newest unclued card is a red 1, so point at the red 2 with “red”.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>이번엔 직접 해 보세요. 다음 사람의 힌트 없는 가장 최근 카드가 빨강 1이니, ‘빨강’ 힌트로 빨강 2를 짚으세요.</translation>
    </message>
    <message>
        <source>That is a finesse: a card was played with no clue of its own.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>이것이 피네스입니다. 직접 힌트를 받지 않은 카드를 내게 했습니다.</translation>
    </message>
    <message>
        <source>Finesses</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>피네스</translation>
    </message>
    <message>
        <source>Get a card played that has no clue.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>힌트 없는 카드를 내게 하세요.</translation>
    </message>
    <message>
        <source>Turn</source>
        <comment>the number of the present turn</comment>
        <extracomment>games/hanabi/table/figures.py</extracomment>
        <translation>차례</translation>
    </message>
    <message>
        <source>Pace</source>
        <comment>discards that the team can still afford</comment>
        <extracomment>games/hanabi/table/figures.py</extracomment>
        <translation>페이스</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <comment>cards gained for each clue</comment>
        <extracomment>games/hanabi/table/figures.py</extracomment>
        <translation>효율</translation>
    </message>
    <message>
        <source>Conventions that the bots read</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>봇이 읽는 컨벤션</translation>
    </message>
    <message>
        <source>Mark chop and focus</source>
        <extracomment>games/hanabi/table/signs.py</extracomment>
        <translation>촙과 포커스 표시</translation>
    </message>
    <message>
        <source>Marks the card that each player would discard next, and the card that a new clue is about.</source>
        <extracomment>games/hanabi/table/signs.py</extracomment>
        <translation>각자 다음에 버릴 카드와 새 힌트가 가리키는 카드를 표시합니다.</translation>
    </message>
    <message>
        <source>This run lays every card, and wins the round.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>이렇게 이어 내면 패를 다 털고 이 판을 이깁니다.</translation>
    </message>
    <message>
        <source>Lays no more for now.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>지금은 더 내지 않습니다.</translation>
    </message>
    <message>
        <source>It keeps a wild card for a gap.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>빈 월을 메울 만능패를 남겨 둡니다.</translation>
    </message>
    <message>
        <source>The opponent has passed on the month that it leaves wanted.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>다음에 낼 월은 상대가 패스했던 월입니다.</translation>
    </message>
    <message>
        <source>It wins the round in {chance:.0%} of the deals, against {other:.0%} for “{move}”.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>이 판을 이길 확률은 {chance:.0%}이고, ‘{move}’의 경우는 {other:.0%}입니다.</translation>
    </message>
    <message>
        <source>The reason stays hidden until the round is over.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>이유는 이 판이 끝난 뒤에 공개됩니다.</translation>
    </message>
    <message>
        <source>Lays whatever follows.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>이어지는 패를 그냥 냅니다.</translation>
    </message>
    <message>
        <source>{player} has none of these months: {months}.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>{player}에게 없는 월: {months}.</translation>
    </message>
    <message>
        <source>The pile</source>
        <extracomment>games/hiyoko/drawing.py</extracomment>
        <translation>낸 패</translation>
    </message>
    <message>
        <source>Month {month} is wanted</source>
        <extracomment>games/hiyoko/drawing.py</extracomment>
        <translation>{month}월을 낼 차례</translation>
    </message>
    <message>
        <source>Flipped</source>
        <extracomment>games/hiyoko/drawing.py</extracomment>
        <translation>뒤집은 패</translation>
    </message>
    <message>
        <source>Three pines</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>송학 세 장</translation>
    </message>
    <message>
        <source>Three wild cards</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>만능패 세 장</translation>
    </message>
    <message>
        <source>The points that win the match.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>게임을 이기는 데 필요한 점수입니다.</translation>
    </message>
    <message>
        <source>The deck, its months and its wild cards.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>쓰는 패와 월의 순서, 만능패를 정합니다.</translation>
    </message>
    <message>
        <source>Hiyoko</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>히요코</translation>
    </message>
    <message>
        <source>Poka</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>포카</translation>
    </message>
    <message>
        <source>One-two</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>하나 둘</translation>
    </message>
    <message>
        <source>On month 1 you may lay a pine, if you at once follow it with month 2.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>1월 위에 송학을 낼 수 있습니다. 단, 곧바로 2월을 이어 내야 합니다.</translation>
    </message>
    <message>
        <source>Who flips</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>뒤집는 사람</translation>
    </message>
    <message>
        <source>When nobody can follow.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>아무도 이어 낼 수 없을 때입니다.</translation>
    </message>
    <message>
        <source>The top card&apos;s owner</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>맨 위 패를 낸 사람</translation>
    </message>
    <message>
        <source>Whoever passed first</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>먼저 패스한 사람</translation>
    </message>
    <message>
        <source>Some hands win the round as they are dealt.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>어떤 손패는 받자마자 그 판을 이깁니다.</translation>
    </message>
    <message>
        <source>All out at once</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>한 번에 털기</translation>
    </message>
    <message>
        <source>The points for laying all six cards in your first turn.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>첫 차례에 여섯 장을 모두 냈을 때의 점수입니다.</translation>
    </message>
    <message>
        <source>Nagoya&apos;s order of months, with ten cards that change their month.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>나고야식 월 순서를 쓰며, 열 장은 월이 바뀝니다.</translation>
    </message>
    <message>
        <source>The simpler sister game: the usual months, three wild cards, and lucky hands.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>더 간단한 자매 게임입니다. 보통의 월 순서에 만능패 세 장과 손패 족보가 있습니다.</translation>
    </message>
    <message>
        <source>You must lay a card if one follows.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>이어지는 패가 있으면 내야 합니다.</translation>
    </message>
    <message>
        <source>The rules allow no such move now.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>규칙상 지금은 그렇게 할 수 없습니다.</translation>
    </message>
    <message>
        <source>That card doesn&apos;t follow. The lit months do.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>그 패는 이어지지 않습니다. 불이 켜진 월을 내세요.</translation>
    </message>
    <message>
        <source>Pass</source>
        <comment>lay no card</comment>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>패스</translation>
    </message>
    <message>
        <source>Be the first to lay all your cards. Each must be of the month after the top card, and the ring shows which is wanted.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>패를 먼저 다 내면 이깁니다. 맨 위 패의 다음 월만 낼 수 있고, 몇 월인지는 고리에 표시됩니다.</translation>
    </message>
    <message>
        <source>The top card is month 7. Lay your 8.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>맨 위 패는 7월입니다. 8월을 내세요.</translation>
    </message>
    <message>
        <source>You may go on for as long as you can. Lay your 9.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>이어지는 한 계속 낼 수 있습니다. 9월을 내세요.</translation>
    </message>
    <message>
        <source>You have no 10, but the Crane is wild. On top of the pile it counts as all its months, so your 3 can follow it.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>10월은 없지만 일광이 만능패입니다. 맨 위에 놓이면 될 수 있는 모든 월로 치므로 3월을 이어 낼 수 있습니다.</translation>
    </message>
    <message>
        <source>Each gets six cards, and one is flipped to start the pile. The dealer begins. Nobody ever draws.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>여섯 장씩 받고, 한 장을 뒤집어 시작합니다. 선부터 냅니다. 패를 더 받는 일은 없습니다.</translation>
    </message>
    <message>
        <source>If you hold a card of the month after the top card, you must lay one. Then lay more in order, or stop. Month 1 follows month 12.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>맨 위 패의 다음 월이 있으면 한 장은 꼭 내야 합니다. 그 뒤로는 순서대로 더 내거나 멈춥니다. 12월 다음은 1월입니다.</translation>
    </message>
    <message>
        <source>If you have none, you pass.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>없으면 패스합니다.</translation>
    </message>
    <message>
        <source>When your opponent passes on a card that you laid or flipped, you flip a new one from the stock.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>내가 내거나 뒤집은 패에 상대가 패스하면, 내가 더미에서 새로 한 장을 뒤집습니다.</translation>
    </message>
    <message>
        <source>When both have passed, whoever passed first flips a new card from the stock.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>둘 다 패스하면 먼저 패스한 사람이 더미에서 새로 한 장을 뒤집습니다.</translation>
    </message>
    <message>
        <source>A wild card counts as all its months at once, both when it is laid and while it is on top.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>만능패는 낼 때에도, 맨 위에 있을 때에도 될 수 있는 모든 월로 칩니다.</translation>
    </message>
    <message>
        <source>Whoever lays their last card scores 1, and deals next. The first to reach {points} wins the match.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>마지막 패를 낸 사람이 1점을 얻고 다음 선이 됩니다. 먼저 {points}점이 되면 게임을 이깁니다.</translation>
    </message>
    <message>
        <source>A quick race to lay your cards in month order.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>월 순서대로 패를 먼저 터는 빠른 승부.</translation>
    </message>
    <message>
        <source>Only when flipped</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>뒤집었을 때만</translation>
    </message>
    <message>
        <source>Out!</source>
        <comment>the last card is laid</comment>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>다 털었다!</translation>
    </message>
    <message>
        <source>{player} passes.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>{player:~이;가} 패스했습니다.</translation>
    </message>
    <message>
        <source>From the passes</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>패스로 알 수 있는 것</translation>
    </message>
    <message>
        <source>Another card would bust this hand with a chance of {chance:.0%}.</source>
        <extracomment>games/kingo/bots.py</extracomment>
        <translation>한 장 더 받으면 {chance:.0%} 확률로 버스트입니다.</translation>
    </message>
    <message>
        <source>By the cards drawn, the hand is bust with a chance of {bust:.0%}, and 13 or more with {high:.0%}.</source>
        <extracomment>games/kingo/bots.py</extracomment>
        <translation>받은 패로 보아 버스트일 확률은 {bust:.0%}, 13 이상일 확률은 {high:.0%}입니다.</translation>
    </message>
    <message>
        <source>Kingo</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>킨고</translation>
    </message>
    <message>
        <source>Four, five, six</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>사오륙</translation>
    </message>
    <message>
        <source>Bust</source>
        <comment>a hand over the limit</comment>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>버스트</translation>
    </message>
    <message>
        <source>Keeps a card</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>한 장 남기기</translation>
    </message>
    <message>
        <source>Form</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>방식</translation>
    </message>
    <message>
        <source>Who plays against whom.</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>누가 누구와 겨루는지 정합니다.</translation>
    </message>
    <message>
        <source>All against all</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>모두 함께 겨루기</translation>
    </message>
    <message>
        <source>Each against the dealer</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>각자 선과 겨루기</translation>
    </message>
    <message>
        <source>When all play against all. Against the dealer, each stakes 1 to 10.</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>모두 함께 겨룰 때 거는 칩입니다. 선과 겨룰 때는 각자 1~10개를 겁니다.</translation>
    </message>
    <message>
        <source>Lowest total to stand on</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>멈출 수 있는 최소 합계</translation>
    </message>
    <message>
        <source>Below it, a player must draw.</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>이보다 낮으면 더 받아야 합니다.</translation>
    </message>
    <message>
        <source>Any</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>제한 없음</translation>
    </message>
    <message>
        <source>A bust pays double</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>버스트는 두 배</translation>
    </message>
    <message>
        <source>When all play against all.</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>모두 함께 겨룰 때 적용됩니다.</translation>
    </message>
    <message>
        <source>A bust is shown</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>버스트 공개</translation>
    </message>
    <message>
        <source>At the showdown</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>패를 깔 때</translation>
    </message>
    <message>
        <source>At once</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>즉시</translation>
    </message>
    <message>
        <source>Special hands</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>특수 족보</translation>
    </message>
    <message>
        <source>Three fives pay triple, and four, five, six pays double.</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>5 세 장은 세 배, 사오륙은 두 배를 받습니다.</translation>
    </message>
    <message>
        <source>All against all, with every card hidden until the end.</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>모두 함께 겨루며, 패는 끝까지 숨깁니다.</translation>
    </message>
    <message>
        <source>Against the bank</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>선과 승부</translation>
    </message>
    <message>
        <source>Each plays the dealer, and the bank passes round.</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>각자 선과 겨루고, 선은 돌아가며 맡습니다.</translation>
    </message>
    <message>
        <source>You may stake from 1 to {limit}.</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>칩은 1~{limit}개를 걸 수 있습니다.</translation>
    </message>
    <message>
        <source>The rules leave no choice with these cards.</source>
        <extracomment>kits/betting/game.py</extracomment>
        <translation>이 패로는 규칙상 선택의 여지가 없습니다.</translation>
    </message>
    <message>
        <source>Keep {card}</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>{card} 남기기</translation>
    </message>
    <message>
        <source>Stake {amount}</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>{amount}개 걸기</translation>
    </message>
    <message>
        <source>A card counts as its month, shown in its corner. Come as near to 15 as you dare: 16 or more is bust.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>패는 모서리에 적힌 월의 수로 셉니다. 15에 최대한 가깝게 만드세요. 16 이상이면 버스트입니다.</translation>
    </message>
    <message>
        <source>You have a 3, and everybody draws at least once. Draw.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>내 패는 3이고, 누구나 한 장은 받아야 합니다. 받으세요.</translation>
    </message>
    <message>
        <source>That makes 5. No card can bust you, so draw again.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>합이 5입니다. 무엇이 와도 버스트가 아니니 또 받으세요.</translation>
    </message>
    <message>
        <source>Fourteen! Almost any card would bust you now. Stand.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>14입니다! 이제는 거의 무엇이 와도 버스트입니다. 멈추세요.</translation>
    </message>
    <message>
        <source>The others see only how many cards you drew, so even a bust stays secret until the showdown. Play on!</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>남들은 내가 몇 장 받았는지만 보므로, 버스트도 패를 깔 때까지는 비밀입니다. 계속해 보세요!</translation>
    </message>
    <message>
        <source>Here each player meets the dealer alone. You keep one of three cards, name a stake, and draw to at least 12.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>여기서는 각자 선과 일대일로 겨룹니다. 세 장 중 한 장을 남기고, 칩을 건 뒤, 12 이상이 될 때까지 받습니다.</translation>
    </message>
    <message>
        <source>A bust loses at once, and the dealer wins ties below 15. So stake little, and wait for your turn at the bank. Play on!</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>버스트는 바로 지고, 15 미만에서 비기면 선이 이깁니다. 그러니 조금만 걸고 선이 될 차례를 기다리세요. 계속해 보세요!</translation>
    </message>
    <message>
        <source>In your turn you draw one card, and then more if you like, one at a time. At 15 or more your turn ends.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>내 차례에 한 장을 받고, 원하면 한 장씩 더 받습니다. 15 이상이 되면 차례가 끝납니다.</translation>
    </message>
    <message>
        <source>You must draw while your total is below {total}.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>합이 {total} 미만이면 더 받아야 합니다.</translation>
    </message>
    <message>
        <source>Everybody keeps one of three cards, in secret. Each but the dealer then stakes 1 to 10.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>모두 세 장 중 한 장을 몰래 남깁니다. 그다음 선을 뺀 모두가 칩을 1~10개 겁니다.</translation>
    </message>
    <message>
        <source>Drawn cards lie face up. A bust loses its stake at once. The dealer draws last.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>받은 패는 앞면으로 놓습니다. 버스트하면 건 칩을 바로 잃습니다. 선은 마지막에 받습니다.</translation>
    </message>
    <message>
        <source>Beat the dealer, and you win your stake. Equal hands pay nothing at 15, and lose below it. The bank then passes on.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>선을 이기면 건 만큼 땁니다. 15로 비기면 주고받지 않고, 15 미만으로 비기면 집니다. 그다음 선이 넘어갑니다.</translation>
    </message>
    <message>
        <source>Everybody stakes {stake}, and gets one card face down. The dealer plays first.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>모두 칩 {stake}개를 걸고 한 장씩 엎어 받습니다. 선부터 합니다.</translation>
    </message>
    <message>
        <source>The others see how many cards you drew, and nothing more.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>남들은 내가 몇 장 받았는지만 알 수 있습니다.</translation>
    </message>
    <message>
        <source>A bust is shown at once.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>버스트는 바로 공개합니다.</translation>
    </message>
    <message>
        <source>All hands turn up. The best takes every stake, and deals next. If all are bust, the cards are dealt again.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>모두 패를 깝니다. 가장 높은 사람이 판돈을 다 가져가고 다음 선이 됩니다. 모두 버스트면 다시 돌립니다.</translation>
    </message>
    <message>
        <source>A bust pays double.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>버스트하면 두 배를 냅니다.</translation>
    </message>
    <message>
        <source>Hands</source>
        <comment>the ranking of hands</comment>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>족보</translation>
    </message>
    <message>
        <source>Draw towards fifteen, and keep a straight face.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>15를 향해 받되, 표정은 태연하게.</translation>
    </message>
    <message>
        <source>Then the highest total up to 15.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>그다음은 15 이하에서 합이 높은 순입니다.</translation>
    </message>
    <message>
        <source>16 or more loses to any other hand.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>16 이상은 다른 어떤 패에도 집니다.</translation>
    </message>
    <message>
        <source>Keep one of your three cards.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>세 장 중 한 장을 남기세요.</translation>
    </message>
    <message>
        <source>Put counters on your hand, then place the bet.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>내 패에 칩을 올린 뒤 베팅하세요.</translation>
    </message>
    <message>
        <source>Everybody draws at least once.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>누구나 한 장은 받아야 합니다.</translation>
    </message>
    <message>
        <source>{player} holds the bank.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>{player:~이;가} 선입니다.</translation>
    </message>
    <message>
        <source>Everybody is bust: deal again</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>모두 버스트: 다시 돌리기</translation>
    </message>
    <message>
        <source>A hand has at least two cards.</source>
        <extracomment>games/kingo/scorer.py</extracomment>
        <translation>패는 두 장 이상이어야 합니다.</translation>
    </message>
    <message>
        <source>The Sake Cup makes the quickest yaku: it needs only the Moon or the Curtain.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>국진은 족보를 가장 빨리 만듭니다. 팔광이나 벚꽃광 한 장만 있으면 됩니다.</translation>
    </message>
    <message>
        <source>Junk adds up. Ten cards make a small yaku, which is enough to end an opponent&apos;s koi-koi.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>피도 모이면 힘이 됩니다. 열 장이면 작은 족보가 되어 상대의 코이코이를 끊기에 충분합니다.</translation>
    </message>
    <message>
        <source>At 5 or 6 points a call is most tempting, because 7 score double.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>7점부터 두 배이므로, 5점이나 6점일 때 코이코이가 가장 끌립니다.</translation>
    </message>
    <message>
        <source>The Rain Man is the weakest bright. He doesn&apos;t count toward three brights, only toward four or five.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>비광은 가장 약한 광입니다. 삼광에는 치지 않고, 광이 네 장이나 다섯 장일 때만 칩니다.</translation>
    </message>
    <message>
        <source>Only the three poetry ribbons and the three blue ribbons make sets. Any five ribbons score 1.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>세 장으로 족보가 되는 띠는 홍단과 청단뿐입니다. 아무 띠나 다섯 장이면 1점입니다.</translation>
    </message>
    <message>
        <source>A yaku! You could stop and score {points}. But more is within reach, and your opponent is far from any. Call koi-koi to play on.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>족보가 났습니다! 스톱하면 {points}점입니다. 하지만 더 노릴 수 있고 상대는 아직 멀었습니다. 코이코이를 불러 계속하세요.</translation>
    </message>
    <message>
        <source>That makes {points}. If your opponent stopped first, you would get nothing. Stop.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>이제 {points}점입니다. 상대가 먼저 스톱하면 한 점도 못 받습니다. 스톱하세요.</translation>
    </message>
    <message>
        <source>As a fourth bright, the Rain Man does count. Capture him now.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>네 번째 광으로는 비광도 칩니다. 지금 먹으세요.</translation>
    </message>
    <message>
        <source>You have two brights, and can take either of two more. Choose the Phoenix.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>광이 두 장 있고, 다른 두 장 중 하나를 더 먹을 수 있습니다. 오동광을 고르세요.</translation>
    </message>
    <message>
        <source>You hold all the other willows, so your opponent can&apos;t take the Rain Man. Call koi-koi.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>나머지 비는 모두 내게 있으니 상대는 비광을 먹을 수 없습니다. 코이코이를 부르세요.</translation>
    </message>
    <message>
        <source>Four brights with the Rain Man are worth {rainy}, and four without him {dry}. Stop or play on: you choose.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>비광이 낀 비사광은 {rainy}점, 끼지 않은 사광은 {dry}점입니다. 스톱할지 계속할지 직접 고르세요.</translation>
    </message>
    <message>
        <source>The Rain Man</source>
        <comment>title of a lesson</comment>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>비광</translation>
    </message>
    <message>
        <source>The flip brought your third poetry ribbon. Take it, and you have a yaku.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>뒤집은 패에서 세 번째 홍단이 나왔습니다. 먹으면 족보가 납니다.</translation>
    </message>
    <message>
        <source>Calls of koi-koi</source>
        <extracomment>games/koikoi/scorer.py</extracomment>
        <translation>코이코이 횟수</translation>
    </message>
    <message>
        <source>Koi-koi</source>
        <comment>the call</comment>
        <extracomment>games/koikoi/terms.py</extracomment>
        <translation>코이코이</translation>
    </message>
    <message>
        <source>With three or more yak at the table, none scores.</source>
        <extracomment>games/minhwatu/game.py</extracomment>
        <translation>판에 약이 셋 이상 나오면 모두 무효입니다.</translation>
    </message>
    <message>
        <source>Yak cancelled</source>
        <extracomment>games/minhwatu/game.py</extracomment>
        <translation>약 무효</translation>
    </message>
    <message>
        <source>Minhwatu</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>민화투</translation>
    </message>
    <message>
        <source>Junk scores nothing by itself. Use it to capture brights and animals.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>피는 그 자체로는 점수가 없습니다. 광과 열끗을 먹는 데 쓰세요.</translation>
    </message>
    <message>
        <source>A yak of a whole month needs its junk too. One capture in that month spoils it for others.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>한 월을 다 모으는 약에는 피도 필요합니다. 그 월을 한 번만 먹어도 남의 약은 깨집니다.</translation>
    </message>
    <message>
        <source>Every opponent pays for a yak, so the more players there are, the more it is worth.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>약은 모든 상대에게서 받으므로, 사람이 많을수록 값이 커집니다.</translation>
    </message>
    <message>
        <source>If two yak are against you, a third one cancels them all, whoever makes it.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>상대에게 약이 둘 났더라도, 누구든 세 번째 약을 내면 모두 무효가 됩니다.</translation>
    </message>
    <message>
        <source>Some sets, called yak, earn more. For these three poetry ribbons, every opponent pays you 30.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>특정한 패를 모아 약을 하면 점수를 더 받습니다. 이 홍단 세 장이면 각 상대에게서 30점을 받습니다.</translation>
    </message>
    <message>
        <source>Some sets, called yak, earn more. These three poetry ribbons add 30 to your score.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>특정한 패를 모아 약을 하면 점수를 더 받습니다. 이 홍단 세 장이면 30점이 더해집니다.</translation>
    </message>
    <message>
        <source>A bright is worth 20 points, an animal 10, a ribbon 5 and junk nothing. The Moon gave you 20.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>광은 20점, 열끗은 10점, 띠는 5점이고 피는 점수가 없습니다. 팔광으로 20점을 얻었습니다.</translation>
    </message>
    <message>
        <source>Take the first ribbon with your Plum.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>매조로 첫 번째 홍단을 먹으세요.</translation>
    </message>
    <message>
        <source>Take the second ribbon with your Pine.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>송학으로 두 번째 홍단을 먹으세요.</translation>
    </message>
    <message>
        <source>Two cards match your Cherry, so you choose. The ribbon completes your yak.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>벚꽃과 맞는 패가 두 장이라 고를 수 있습니다. 띠를 먹으면 약이 완성됩니다.</translation>
    </message>
    <message>
        <source>The Lightning belongs to the willows, so it takes the Swallow. When all hands are empty, the round is scored.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>비 쌍피도 비라서 비 열끗을 먹을 수 있습니다. 모두 손패를 다 내면 점수를 셉니다.</translation>
    </message>
    <message>
        <source>That is the whole game. The side panel shows which yak each player can still make. Play on!</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>이게 전부입니다. 옆 패널에 각자 아직 할 수 있는 약이 나옵니다. 계속해 보세요!</translation>
    </message>
    <message>
        <source>The Moon can wait for you. Your opponent may hold a pine, so take the Crane.</source>
        <extracomment>games/minhwatu/lesson.py</extracomment>
        <translation>팔광은 나중에 먹어도 됩니다. 상대가 송학을 들고 있을지 모르니 일광을 먹으세요.</translation>
    </message>
    <message>
        <source>The Moon and the Geese are still yours. Take them on turns when you have nothing better.</source>
        <extracomment>games/minhwatu/lesson.py</extracomment>
        <translation>팔광과 공산 열끗은 여전히 내 것입니다. 더 먹을 게 없는 차례에 먹으세요.</translation>
    </message>
    <message>
        <source>Safe cards</source>
        <comment>title of a lesson</comment>
        <extracomment>games/minhwatu/lesson.py</extracomment>
        <translation>굳은자</translation>
    </message>
    <message>
        <source>The gentle family game of the Korean flower cards.</source>
        <extracomment>games/minhwatu/listing.py</extracomment>
        <translation>온 가족이 편하게 즐기는 화투.</translation>
    </message>
    <message>
        <source>Points for this yak; 0 leaves it out.</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>이 약의 점수입니다. 0이면 쓰지 않습니다.</translation>
    </message>
    <message>
        <source>Payment for yak</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>약 정산</translation>
    </message>
    <message>
        <source>A yak is a set of cards that earns extra points.</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>약은 모으면 점수를 더 받는 패의 조합입니다.</translation>
    </message>
    <message>
        <source>Each opponent pays</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>상대마다 냄</translation>
    </message>
    <message>
        <source>Added once; nobody pays</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>한 번만 더하고 내지 않음</translation>
    </message>
    <message>
        <source>Yak cancel</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>약 무효 규칙</translation>
    </message>
    <message>
        <source>The Warbler and the four brights other than the Rain Man end the round at once.</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>매조 열끗과 비광을 뺀 광 네 장을 모으면 판이 바로 끝납니다.</translation>
    </message>
    <message>
        <source>Standard, opponents pay</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>기본(상대가 지불)</translation>
    </message>
    <message>
        <source>Every opponent pays for each yak.</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>약마다 모든 상대가 값을 냅니다.</translation>
    </message>
    <message>
        <source>Family game, with yongko</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>가족용(용코 있음)</translation>
    </message>
    <message>
        <source>Yak are a bonus, three of them cancel out, and yongko wins outright.</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>약은 보너스이고 셋이 나오면 무효이며, 용코는 바로 이깁니다.</translation>
    </message>
    <message>
        <source>Yak</source>
        <extracomment>games/minhwatu/presenter.py</extracomment>
        <translation>약</translation>
    </message>
    <message>
        <source>Bright</source>
        <comment>kind of card, in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>광</translation>
    </message>
    <message>
        <source>Animal</source>
        <comment>kind of card, in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>열끗</translation>
    </message>
    <message>
        <source>Ribbon</source>
        <comment>kind of card, in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>띠</translation>
    </message>
    <message>
        <source>Junk</source>
        <comment>kind of card, in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>피</translation>
    </message>
    <message>
        <source>Brights</source>
        <comment>in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>광</translation>
    </message>
    <message>
        <source>Animals</source>
        <comment>in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>열끗</translation>
    </message>
    <message>
        <source>Ribbons</source>
        <comment>in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>띠</translation>
    </message>
    <message>
        <source>Junk</source>
        <comment>a pile of these cards, in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>피</translation>
    </message>
    <message>
        <source>Poetry ribbons</source>
        <comment>in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>홍단</translation>
    </message>
    <message>
        <source>Blue ribbons</source>
        <comment>in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>청단</translation>
    </message>
    <message>
        <source>Plain ribbons</source>
        <comment>in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>초단</translation>
    </message>
    <message>
        <source>Four irises</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>초약</translation>
    </message>
    <message>
        <source>Four maples</source>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>풍약</translation>
    </message>
    <message>
        <source>Four willows</source>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>비약</translation>
    </message>
    <message>
        <source>Five brights</source>
        <comment>in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>오광</translation>
    </message>
    <message>
        <source>Four paulownias</source>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>오동약</translation>
    </message>
    <message>
        <source>Yongko</source>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>용코</translation>
    </message>
    <message>
        <source>Deal again</source>
        <extracomment>games/mushi/game.py</extracomment>
        <translation>다시 돌리기</translation>
    </message>
    <message>
        <source>A whole month on the field</source>
        <extracomment>games/mushi/game.py</extracomment>
        <translation>바닥에 같은 월 네 장</translation>
    </message>
    <message>
        <source>Four cards of a month, or the three willows, are dealt to the field.</source>
        <extracomment>games/mushi/game.py</extracomment>
        <translation>같은 월 네 장이나 비 세 장이 바닥에 깔렸을 때입니다.</translation>
    </message>
    <message>
        <source>The dealer captures them</source>
        <extracomment>games/mushi/game.py</extracomment>
        <translation>선이 가져감</translation>
    </message>
    <message>
        <source>The field is dealt as four pairs.</source>
        <extracomment>games/mushi/game.py</extracomment>
        <translation>바닥에 네 쌍이 깔렸을 때입니다.</translation>
    </message>
    <message>
        <source>Four yaku, and the Lightning is wild.</source>
        <extracomment>games/mushi/game.py</extracomment>
        <translation>족보는 넷이고, 비 쌍피가 만능패입니다.</translation>
    </message>
    <message>
        <source>Three yaku</source>
        <extracomment>games/mushi/game.py</extracomment>
        <translation>족보 셋</translation>
    </message>
    <message>
        <source>Five brights earn nothing extra.</source>
        <extracomment>games/mushi/game.py</extracomment>
        <translation>오광에 추가 점수가 없습니다.</translation>
    </message>
    <message>
        <source>Each month has four cards and its own plant, and cards match only by month. These two are both month 8, the silver grass.</source>
        <extracomment>games/mushi/guide.py</extracomment>
        <translation>월마다 네 장씩이고 그려진 식물이 다르며, 같은 월끼리만 짝이 됩니다. 이 두 장은 모두 8월 공산입니다.</translation>
    </message>
    <message>
        <source>A bright is worth 20 points, an animal 10, a ribbon 5 and junk 1. The deck holds 230, so you are ahead once you pass 115.</source>
        <extracomment>games/mushi/guide.py</extracomment>
        <translation>광은 20점, 열끗은 10점, 띠는 5점, 피는 1점입니다. 모두 230점이니 115점을 넘으면 앞섭니다.</translation>
    </message>
    <message>
        <source>The Crane, the Warbler and the Curtain make a yaku, for which your opponent pays you 25.</source>
        <extracomment>games/mushi/guide.py</extracomment>
        <translation>일광, 매조 열끗, 벚꽃광을 모으면 족보가 되어 상대에게서 25점을 받습니다.</translation>
    </message>
    <message>
        <source>Take the Warbler with your Plum.</source>
        <extracomment>games/mushi/guide.py</extracomment>
        <translation>매조로 매조 열끗을 먹으세요.</translation>
    </message>
    <message>
        <source>The Lightning is wild: it takes any field card but a willow. It strikes only once, so keep it for a card that matters.</source>
        <extracomment>games/mushi/guide.py</extracomment>
        <translation>비 쌍피는 만능패라 비가 아닌 바닥 패를 무엇이든 먹습니다. 한 번뿐이니 중요한 패에 쓰세요.</translation>
    </message>
    <message>
        <source>You have two of the three. When the Curtain turns up, strike! Play on.</source>
        <extracomment>games/mushi/guide.py</extracomment>
        <translation>셋 중 둘을 모았습니다. 벚꽃광이 나오면 바로 먹으세요! 계속해 보세요.</translation>
    </message>
    <message>
        <source>Mushi</source>
        <extracomment>games/mushi/guide.py</extracomment>
        <translation>무시</translation>
    </message>
    <message>
        <source>A duel with forty cards, and a demon among them.</source>
        <extracomment>games/mushi/listing.py</extracomment>
        <translation>도깨비가 숨은 마흔 장으로 겨루는 2인 대결.</translation>
    </message>
    <message>
        <source>By the cards in sight, this column is the best of the four.</source>
        <extracomment>games/oichokabu/bots.py</extracomment>
        <translation>보이는 패로 따지면 네 줄 중 이 줄이 가장 좋습니다.</translation>
    </message>
    <message>
        <source>The column drew, so its first two cards made 6 or less, as a rule.</source>
        <extracomment>games/oichokabu/bots.py</extracomment>
        <translation>이 줄은 더 받았으니, 처음 두 장은 대개 6끗 이하입니다.</translation>
    </message>
    <message>
        <source>The column stood, so it has at least 4 points, and most likely 6 or more.</source>
        <extracomment>games/oichokabu/bots.py</extracomment>
        <translation>이 줄은 멈췄으니 적어도 4끗이고, 아마 6끗 이상입니다.</translation>
    </message>
    <message>
        <source>Storm</source>
        <comment>three of a month</comment>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>아라시</translation>
    </message>
    <message>
        <source>Three of one month. Of two storms, that with more points wins.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>같은 월 세 장. 아라시끼리는 끗이 높은 쪽이 이깁니다.</translation>
    </message>
    <message>
        <source>Nine and one</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>쿳핀</translation>
    </message>
    <message>
        <source>Four and one</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>싯핀</translation>
    </message>
    <message>
        <source>Highest bet</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>베팅 상한</translation>
    </message>
    <message>
        <source>The bank&apos;s limit</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>물주의 한도</translation>
    </message>
    <message>
        <source>For all bets of a round together.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>한 판의 베팅을 모두 합한 한도입니다.</translation>
    </message>
    <message>
        <source>The bank passes</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>물주 교대</translation>
    </message>
    <message>
        <source>To the next player on the right.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>오른쪽 사람에게 넘어갑니다.</translation>
    </message>
    <message>
        <source>After every round</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>판마다</translation>
    </message>
    <message>
        <source>When every column beats it</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>모든 줄에 졌을 때</translation>
    </message>
    <message>
        <source>Equal hands</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>비겼을 때</translation>
    </message>
    <message>
        <source>When a column and the bank have the same value.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>줄과 물주의 패가 같은 값일 때입니다.</translation>
    </message>
    <message>
        <source>Nobody pays</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>주고받지 않음</translation>
    </message>
    <message>
        <source>The bank wins</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>물주 승</translation>
    </message>
    <message>
        <source>Who may have this special hand.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>이 특수 족보를 누가 쓸 수 있는지 정합니다.</translation>
    </message>
    <message>
        <source>The bank</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>물주</translation>
    </message>
    <message>
        <source>The columns</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>줄</translation>
    </message>
    <message>
        <source>The one must come second</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>1은 두 번째여야 함</translation>
    </message>
    <message>
        <source>In four and one, and in nine and one.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>싯핀(4·1)과 쿳핀(9·1)에 적용됩니다.</translation>
    </message>
    <message>
        <source>Pay for four or nine and one</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>싯핀·쿳핀 배당</translation>
    </message>
    <message>
        <source>Pay for a storm</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>아라시 배당</translation>
    </message>
    <message>
        <source>Pairs may draw</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>같은 월 두 장도 받기</translation>
    </message>
    <message>
        <source>A column of two fours or two nines may try for a storm.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>4 두 장이나 9 두 장인 줄은 아라시를 노릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Dead cards</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>빼 두는 패</translation>
    </message>
    <message>
        <source>Each player sees one card that takes no part, and so knows a little more.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>각자 쓰이지 않는 패 한 장을 보고 정보를 조금 더 얻습니다.</translation>
    </message>
    <message>
        <source>Equal hands pay nothing, and the special pairs are the bank&apos;s.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>비기면 주고받지 않고, 싯핀과 쿳핀은 물주만 씁니다.</translation>
    </message>
    <message>
        <source>Doubles</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>두 배</translation>
    </message>
    <message>
        <source>The bank wins ties. Four and one belongs to the columns, and special pairs pay double.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>비기면 물주가 이깁니다. 싯핀은 줄의 족보이고, 싯핀과 쿳핀은 두 배를 받습니다.</translation>
    </message>
    <message>
        <source>{amount} on column {number}</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>{number}번 줄에 {amount}개</translation>
    </message>
    <message>
        <source>Four cards start four columns. You bet on a column, and it plays for you against the bank.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>패 네 장이 각각 한 줄이 됩니다. 줄에 걸면 그 줄이 내 패가 되어 물주와 겨룹니다.</translation>
    </message>
    <message>
        <source>Add up the months, and keep only the last digit: 7 and 6 make 3. Nine is best.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>월을 더해 끝자리만 봅니다. 7과 6이면 3끗입니다. 9끗이 가장 높습니다.</translation>
    </message>
    <message>
        <source>Tap the first column to put a counter on it, and place the bet.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>첫 번째 줄을 눌러 칩을 올리고 베팅하세요.</translation>
    </message>
    <message>
        <source>Only you can see its second card. Ten and two make 2, and with 3 or less a column must draw.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>두 번째 패는 나만 봅니다. 10과 2는 2끗이고, 3끗 이하면 꼭 받아야 합니다.</translation>
    </message>
    <message>
        <source>A seven: that makes 9, which is called kabu. Now the bank takes its cards. Play on!</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>7이 와서 9끗, 곧 가부입니다. 이제 물주가 패를 받습니다. 계속해 보세요!</translation>
    </message>
    <message>
        <source>Four cards are turned up, each the start of a column. The bank gets one face down.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>네 장을 앞면으로 놓아 각 줄의 첫 패로 삼습니다. 물주는 한 장을 엎어 받습니다.</translation>
    </message>
    <message>
        <source>In turn, each player stakes 1 to {most} on any columns. All bets together may come to {limit}.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>차례로 원하는 줄에 칩을 1~{most}개 겁니다. 모두 합해 {limit}개까지 걸 수 있습니다.</translation>
    </message>
    <message>
        <source>Each backed column gets a second card, which only its backers see. The first of them draws a third, face up, or stands.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>칩이 걸린 줄은 두 번째 패를 받고, 그 줄에 건 사람만 봅니다. 그중 첫 사람이 세 번째 패를 앞면으로 받거나 멈춥니다.</translation>
    </message>
    <message>
        <source>A column must draw with 0 to 3 points, and stand with 7 to 9. With 4 to 6 it chooses.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>줄은 0~3끗이면 꼭 받고, 7~9끗이면 멈춰야 합니다. 4~6끗이면 고를 수 있습니다.</translation>
    </message>
    <message>
        <source>The bank then takes a second card, and a third if it likes. Each column is compared with the bank, and the loser pays the bets.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>그다음 물주가 두 번째 패를 받고, 원하면 세 번째도 받습니다. 줄마다 물주와 비교해 진 쪽이 걸린 만큼 냅니다.</translation>
    </message>
    <message>
        <source>Equal hands pay nothing.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>비기면 주고받지 않습니다.</translation>
    </message>
    <message>
        <source>The bank wins with an equal hand.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>비기면 물주가 이깁니다.</translation>
    </message>
    <message>
        <source>The bank passes on after every round.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>물주는 판마다 바뀝니다.</translation>
    </message>
    <message>
        <source>The bank passes on once every backed column has beaten it.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>칩이 걸린 모든 줄에 지면 물주가 바뀝니다.</translation>
    </message>
    <message>
        <source>In four and one, and in nine and one, the one must be the second card.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>싯핀(4·1)과 쿳핀(9·1)은 1이 두 번째 패여야 합니다.</translation>
    </message>
    <message>
        <source>Oicho-Kabu</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>오이초카부</translation>
    </message>
    <message>
        <source>Back a column of cards to come nearer nine than the bank.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>물주보다 9에 가까울 줄을 골라 거세요.</translation>
    </message>
    <message>
        <source>Then points, from 9 down to 0: the last digit of the sum of the months.</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>그다음은 9끗부터 0끗 순입니다. 끗은 월을 더한 수의 끝자리입니다.</translation>
    </message>
    <message>
        <source>Put counters on one or more columns, then place the bet.</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>한 줄 이상에 칩을 올린 뒤 베팅하세요.</translation>
    </message>
    <message>
        <source>You are the bank. Draw a third card, or stand.</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>내가 물주입니다. 세 번째 패를 받거나 멈추세요.</translation>
    </message>
    <message>
        <source>Column {number}: draw a third card, or stand.</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>{number}번 줄: 세 번째 패를 받거나 멈추세요.</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>{number}번 줄</translation>
    </message>
    <message>
        <source>Left of the bank&apos;s limit</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>남은 한도</translation>
    </message>
    <message>
        <source>A hand has two or three cards.</source>
        <extracomment>games/oichokabu/scorer.py</extracomment>
        <translation>패는 두 장이나 세 장이어야 합니다.</translation>
    </message>
    <message>
        <source>Butterflies, cup, deer</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>나비·술잔·사슴</translation>
    </message>
    <message>
        <source>Cuckoo, bridge, boar</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>두견새·다리·멧돼지</translation>
    </message>
    <message>
        <source>Boar, geese, deer</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>멧돼지·기러기·사슴</translation>
    </message>
    <message>
        <source>Hiki</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>히키</translation>
    </message>
    <message>
        <source>A whole month, from the hand and the field, is taken at once.</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>손과 바닥에 있는 같은 월 네 장을 한 번에 먹습니다.</translation>
    </message>
    <message>
        <source>Blocked!</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>막혔습니다!</translation>
    </message>
    <message>
        <source>The gaji was aimed at a hiki. Its owner takes all four, and the gaji aims again.</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>가지가 히키를 노렸습니다. 히키의 주인이 네 장을 다 먹고, 가지는 다른 패를 고릅니다.</translation>
    </message>
    <message>
        <source>Pairs need four or six players, and threes need six.</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>2인 팀은 네 명이나 여섯 명, 3인 팀은 여섯 명이 필요합니다.</translation>
    </message>
    <message>
        <source>A hiki needs all four cards of a month, in your hand and on the field.</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>히키는 같은 월 네 장이 모두 내 손과 바닥에 있어야 합니다.</translation>
    </message>
    <message>
        <source>Hiki: {flower}</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>히키: {flower}</translation>
    </message>
    <message>
        <source>Sakura has its own values: a bright is worth 20, a ribbon 10, an animal only 5, and junk nothing. Each card shows its points.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>사쿠라는 점수가 다릅니다. 광은 20점, 띠는 10점, 열끗은 5점뿐이고 피는 점수가 없습니다. 패마다 점수가 적혀 있습니다.</translation>
    </message>
    <message>
        <source>All four cherry cards are in your hand and on the field. That is a hiki: nobody else can get them, and you may take them all in one turn.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>벚꽃 네 장이 모두 내 손과 바닥에 있습니다. 이것이 히키입니다. 다른 사람은 가져갈 수 없고, 나는 한 차례에 다 먹을 수 있습니다.</translation>
    </message>
    <message>
        <source>The Lightning is the gaji. It is wild, and takes any one field card. Keep it for a card that makes or spoils a yaku.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>비 쌍피는 가지라는 만능패로, 바닥 패 아무거나 한 장을 먹습니다. 족보를 만들거나 깰 때 쓰세요.</translation>
    </message>
    <message>
        <source>A yaku is a set of three cards, like these. Each one costs every other side 50 points. Play on!</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>족보는 이런 세 장의 조합입니다. 하나마다 다른 편이 모두 50점을 잃습니다. 계속해 보세요!</translation>
    </message>
    <message>
        <source>Partners sit apart, and share one pile and one score.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>같은 편은 떨어져 앉고, 먹은 패와 점수를 함께 씁니다.</translation>
    </message>
    <message>
        <source>Sakura</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>사쿠라</translation>
    </message>
    <message>
        <source>The wild card</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>만능패</translation>
    </message>
    <message>
        <source>The Lightning is the gaji. Played from the hand, it must take one field card of any month. On the field it is only a willow.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>비 쌍피가 가지입니다. 손에서 내면 월에 상관없이 바닥 패 한 장을 꼭 먹어야 합니다. 바닥에 있을 때는 그냥 비입니다.</translation>
    </message>
    <message>
        <source>Flipped from the stock, it is wild too.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>더미에서 뒤집어도 만능패입니다.</translation>
    </message>
    <message>
        <source>At the end, the side that used it takes what is left of the month that it struck. Other cards on the field are nobody&apos;s.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>판이 끝나면 가지를 쓴 편이 그 월의 남은 패를 가져갑니다. 바닥의 다른 패는 누구의 것도 아닙니다.</translation>
    </message>
    <message>
        <source>At the end, the side that used it takes all that is left on the field.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>판이 끝나면 가지를 쓴 편이 바닥에 남은 패를 모두 가져갑니다.</translation>
    </message>
    <message>
        <source>If all four cards of a month are in your hand and on the field, you may take them in place of playing a card. You may also wait.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>같은 월 네 장이 모두 내 손과 바닥에 있으면 패를 내는 대신 한꺼번에 먹을 수 있습니다. 나중으로 미뤄도 됩니다.</translation>
    </message>
    <message>
        <source>A gaji that is aimed at somebody else&apos;s hiki is blocked: they take all four at once, and it aims again.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>남의 히키를 노린 가지는 막힙니다. 주인이 바로 네 장을 다 먹고, 가지는 다른 패를 고릅니다.</translation>
    </message>
    <message>
        <source>Partners</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>팀전</translation>
    </message>
    <message>
        <source>Victories</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>승수</translation>
    </message>
    <message>
        <source>The best score of a round earns one victory, and only victories count for the match.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>판에서 점수가 가장 높으면 1승을 얻고, 승부는 승수로만 가립니다.</translation>
    </message>
    <message>
        <source>A lead of {points} or more earns one more.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>{points}점 이상 차이로 이기면 1승을 더 얻습니다.</translation>
    </message>
    <message>
        <source>Hawaii&apos;s family game, alone or with a partner.</source>
        <extracomment>games/sakura/listing.py</extracomment>
        <translation>개인전도 팀전도 되는 하와이의 가족 화투.</translation>
    </message>
    <message>
        <source>Players on a side</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>한 편의 인원</translation>
    </message>
    <message>
        <source>Each for themselves</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>개인전</translation>
    </message>
    <message>
        <source>Pairs</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>2인 팀</translation>
    </message>
    <message>
        <source>Threes</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>3인 팀</translation>
    </message>
    <message>
        <source>A flipped gaji</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>뒤집어 나온 가지</translation>
    </message>
    <message>
        <source>The gaji is the Lightning, which is wild when it is played from the hand.</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>가지는 비 쌍피이며, 손에서 내면 만능패입니다.</translation>
    </message>
    <message>
        <source>Is wild too</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>역시 만능패</translation>
    </message>
    <message>
        <source>Is only a willow</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>그냥 비</translation>
    </message>
    <message>
        <source>Left-over cards</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>남은 패</translation>
    </message>
    <message>
        <source>What the side that used the gaji takes from the field at the end.</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>가지를 쓴 편이 마지막에 바닥에서 가져가는 패입니다.</translation>
    </message>
    <message>
        <source>The month that it struck</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>가지로 먹은 월</translation>
    </message>
    <message>
        <source>All of them</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>전부</translation>
    </message>
    <message>
        <source>The stock, with two players</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>두 명일 때의 더미</translation>
    </message>
    <message>
        <source>Eight cards are still in the stock when the hands are empty.</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>손패를 다 내도 더미에 여덟 장이 남습니다.</translation>
    </message>
    <message>
        <source>Is flipped to the end</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>끝까지 뒤집음</translation>
    </message>
    <message>
        <source>Is left</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>그대로 둠</translation>
    </message>
    <message>
        <source>The match is won on</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>승부 기준</translation>
    </message>
    <message>
        <source>A victory is a round that was won.</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>한 판을 이기면 1승입니다.</translation>
    </message>
    <message>
        <source>Points</source>
        <comment>what a match is won on</comment>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>점수</translation>
    </message>
    <message>
        <source>A big win</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>대승</translation>
    </message>
    <message>
        <source>In a match for victories, a long lead over the next side counts for more.</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>승수로 겨룰 때, 2등과 차이가 크면 더 쳐줍니다.</translation>
    </message>
    <message>
        <source>Counts once</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>1승만</translation>
    </message>
    <message>
        <source>Basa: twice, from 100</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>바사: 100점 차부터 2승</translation>
    </message>
    <message>
        <source>Chu: twice, from 50</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>추: 50점 차부터 2승</translation>
    </message>
    <message>
        <source>Twice from 50, three times from 100</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>50점 차부터 2승, 100점 차부터 3승</translation>
    </message>
    <message>
        <source>Each for themselves, for the most points.</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>각자 점수를 겨루는 개인전입니다.</translation>
    </message>
    <message>
        <source>Pairs share a pile, and their cards combine into yaku.</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>두 사람이 먹은 패를 합쳐 족보를 만듭니다.</translation>
    </message>
    <message>
        <source>Each round won counts once, and twice with a lead of 100.</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>이긴 판은 1승, 100점 차로 이기면 2승입니다.</translation>
    </message>
    <message>
        <source>Either card may be shown: it can still be played, or left out.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>어느 패를 공개해도 됩니다. 공개한 패는 나중에 써도 되고 빼도 됩니다.</translation>
    </message>
    <message>
        <source>These two win most often against what the others are likely to hold.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>상대가 들었을 법한 패에 이 두 장이 가장 자주 이깁니다.</translation>
    </message>
    <message>
        <source>Against what the others are likely to hold, this hand wins {chance:.0%} of the time.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>상대가 들었을 법한 패에 이 패가 이길 확률은 {chance:.0%}입니다.</translation>
    </message>
    <message>
        <source>A call costs {cost} for a pot of {pot}, and so needs {chance:.0%}.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>판돈 {pot}에 콜 비용이 {cost}이므로, 승률이 {chance:.0%}는 되어야 합니다.</translation>
    </message>
    <message>
        <source>This is a bluff: it can win only if the others fold, and it keeps them guessing when you are strong.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>뻥카입니다. 남들이 죽어야만 이기지만, 정말 센 패일 때 읽히지 않게 해 줍니다.</translation>
    </message>
    <message>
        <source>Perfect play mixes its moves here, and makes this one {chance:.0%} of the time.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>최적의 전략은 여기서 수를 섞어 쓰며, 이 수는 {chance:.0%} 확률로 고릅니다.</translation>
    </message>
    <message>
        <source>A raise claims a strong hand, but a good player bluffs now and then.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>레이즈는 센 패라는 뜻이지만, 잘 치는 사람은 가끔 뻥카도 칩니다.</translation>
    </message>
    <message>
        <source>A call suggests a middling hand: good enough to stay, not to raise.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>콜은 중간 패로 보입니다. 따라갈 만하지만 올릴 정도는 아닙니다.</translation>
    </message>
    <message>
        <source>A check suggests a weak or middling hand.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>체크는 약하거나 중간인 패로 보입니다.</translation>
    </message>
    <message>
        <source>Check</source>
        <comment>poker: bet nothing</comment>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>체크</translation>
    </message>
    <message>
        <source>Call</source>
        <comment>poker: match the bet</comment>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>콜</translation>
    </message>
    <message>
        <source>Fold</source>
        <comment>poker: give up</comment>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>다이</translation>
    </message>
    <message>
        <source>Least bet</source>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>삥</translation>
    </message>
    <message>
        <source>Double</source>
        <comment>poker: raise to twice the bet</comment>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>따당</translation>
    </message>
    <message>
        <source>Quarter</source>
        <comment>of the pot</comment>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>쿼터</translation>
    </message>
    <message>
        <source>Half</source>
        <comment>of the pot</comment>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>하프</translation>
    </message>
    <message>
        <source>Whole pot</source>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>풀</translation>
    </message>
    <message>
        <source>Chooses a card</source>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>한 장 고르기</translation>
    </message>
    <message>
        <source>Chooses two cards</source>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>두 장 고르기</translation>
    </message>
    <message>
        <source>Show {card}</source>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>{card} 공개</translation>
    </message>
    <message>
        <source>Each gets one card, and bets. Those who stay get a second, and bet again.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>한 장씩 받고 베팅합니다. 죽지 않은 사람은 한 장을 더 받고 다시 베팅합니다.</translation>
    </message>
    <message>
        <source>Each gets two cards, and bets.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>두 장씩 받고 베팅합니다.</translation>
    </message>
    <message>
        <source>Each gets two cards, shows one, and bets. Those who stay get a third, bet again, and choose two to play.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>두 장씩 받아 한 장을 공개하고 베팅합니다. 죽지 않은 사람은 세 번째 패를 받고 다시 베팅한 뒤, 승부할 두 장을 고릅니다.</translation>
    </message>
    <message>
        <source>Two cards make a hand. A pair of one month is strong, and so are a few named hands. Otherwise the last digit of the sum counts.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>두 장으로 족보를 만듭니다. 같은 월 두 장인 땡이 세고, 이름 있는 족보 몇 가지도 셉니다. 나머지는 합의 끝자리인 끗으로 겨룹니다.</translation>
    </message>
    <message>
        <source>Everybody knows that a bet means strength, so now and then bet with nothing. The side panel ranks your hand. Play on!</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>베팅하면 센 패라는 걸 누구나 아니, 가끔은 뻥카도 쳐 보세요. 옆 패널에 내 패의 순위가 나옵니다. 계속해 보세요!</translation>
    </message>
    <message>
        <source>A pair of eights! Few hands beat it. Bet half the pot, so that staying in costs the others.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>팔땡입니다! 이보다 센 패는 드뭅니다. 하프를 쳐서 남들이 공짜로 따라오지 못하게 하세요.</translation>
    </message>
    <message>
        <source>You have only one card so far. Check: that costs nothing.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>아직 한 장뿐입니다. 체크하세요. 칩이 들지 않습니다.</translation>
    </message>
    <message>
        <source>Choose the card that everybody will see.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>모두에게 공개할 패를 고르세요.</translation>
    </message>
    <message>
        <source>Everybody pays an ante of {ante}.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>모두 기본 판돈으로 칩 {ante}개를 냅니다.</translation>
    </message>
    <message>
        <source>The best hand that is still in takes the pot, and deals next. If all but one fold, no cards are shown.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>죽지 않은 사람 중 가장 센 패가 판돈을 가져가고 다음 선이 됩니다. 한 명만 남고 다 죽으면 패를 까지 않습니다.</translation>
    </message>
    <message>
        <source>Equal best hands are dealt two new cards each.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>가장 센 패가 같으면 그 사람들끼리 두 장씩 새로 받아 재경기합니다.</translation>
    </message>
    <message>
        <source>Equal best hands share the pot.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>가장 센 패가 같으면 판돈을 나눠 가집니다.</translation>
    </message>
    <message>
        <source>A player who runs out of counters is all in, and can win from each opponent only as much as they paid.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>칩이 바닥나면 올인이 되고, 각 상대에게서 자기가 낸 만큼까지만 딸 수 있습니다.</translation>
    </message>
    <message>
        <source>Pay nothing, if nobody has bet.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>아무도 베팅하지 않았을 때 칩을 내지 않고 넘깁니다.</translation>
    </message>
    <message>
        <source>Pay as much as the highest bet.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>가장 높은 베팅만큼 냅니다.</translation>
    </message>
    <message>
        <source>Leave the round, and what you have paid.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>이미 낸 칩을 포기하고 이 판에서 죽습니다.</translation>
    </message>
    <message>
        <source>Open with one ante.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>기본 판돈만큼 걸어 베팅을 시작합니다.</translation>
    </message>
    <message>
        <source>Raise to twice the highest bet.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>가장 높은 베팅의 두 배로 올립니다.</translation>
    </message>
    <message>
        <source>Call, and raise by a quarter of the pot.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>콜한 뒤 판돈의 4분의 1만큼 올립니다.</translation>
    </message>
    <message>
        <source>Call, and raise by half of the pot.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>콜한 뒤 판돈의 절반만큼 올립니다.</translation>
    </message>
    <message>
        <source>A player may raise by the whole pot.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>판돈 전체만큼 올릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Betting</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>베팅</translation>
    </message>
    <message>
        <source>A round of betting has at most {raises} bets and raises.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>한 번의 베팅 라운드에서 베팅과 레이즈는 합해서 {raises}번까지입니다.</translation>
    </message>
    <message>
        <source>Whoever has checked or called may then only call or fold.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>체크나 콜을 한 사람은 그 뒤로 콜이나 다이만 할 수 있습니다.</translation>
    </message>
    <message>
        <source>Seotda</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>섰다</translation>
    </message>
    <message>
        <source>Korea&apos;s two-card poker: bet, bluff, and squeeze.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>두 장으로 겨루는 승부. 걸고, 속이고, 쪼아 보세요.</translation>
    </message>
    <message>
        <source>Brights {first} and {second}</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>{first}{second}광땡</translation>
    </message>
    <message>
        <source>Pair of month {month}</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>{month}땡</translation>
    </message>
    <message>
        <source>Alli</source>
        <comment>Seotda&apos;s hand 1 and 2</comment>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>알리</translation>
    </message>
    <message>
        <source>Doksa</source>
        <comment>Seotda&apos;s hand 1 and 4</comment>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>독사</translation>
    </message>
    <message>
        <source>Gupping</source>
        <comment>Seotda&apos;s hand 1 and 9</comment>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>구삥</translation>
    </message>
    <message>
        <source>Jangpping</source>
        <comment>Seotda&apos;s hand 1 and 10</comment>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>장삥</translation>
    </message>
    <message>
        <source>Jangsa</source>
        <comment>Seotda&apos;s hand 4 and 10</comment>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>장사</translation>
    </message>
    <message>
        <source>Seryuk</source>
        <comment>Seotda&apos;s hand 4 and 6</comment>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>세륙</translation>
    </message>
    <message>
        <source>Sum of {digit}</source>
        <comment>in Seotda: kkeut</comment>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>{digit}끗</translation>
    </message>
    <message>
        <source>Secret inspector</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>암행어사</translation>
    </message>
    <message>
        <source>Beats the brights 1 and 3, or 1 and 8. Otherwise a sum of 1.</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>13광땡과 18광땡을 잡습니다. 그 밖에는 한 끗입니다.</translation>
    </message>
    <message>
        <source>Pair catcher</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>땡잡이</translation>
    </message>
    <message>
        <source>Beats a pair up to month 9. Otherwise a sum of 0.</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>구땡 이하의 땡을 잡습니다. 그 밖에는 망통입니다.</translation>
    </message>
    <message>
        <source>Fool&apos;s four and nine</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>멍구사</translation>
    </message>
    <message>
        <source>A new deal for all, unless somebody has a pair of tens or better.</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>장땡 이상이 없으면 모두 재경기합니다.</translation>
    </message>
    <message>
        <source>Four and nine</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>구사</translation>
    </message>
    <message>
        <source>A new deal for all, unless somebody has a pair or better.</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>땡 이상이 없으면 모두 재경기합니다.</translation>
    </message>
    <message>
        <source>How the cards are dealt.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>패를 돌리는 방식입니다.</translation>
    </message>
    <message>
        <source>One card, then another</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>한 장씩 두 번</translation>
    </message>
    <message>
        <source>Three cards, one of them open</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>세 장, 한 장은 공개</translation>
    </message>
    <message>
        <source>Two cards at once</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>한 번에 두 장</translation>
    </message>
    <message>
        <source>Ante</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>기본 판돈</translation>
    </message>
    <message>
        <source>What everybody pays before the deal.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>패를 돌리기 전에 모두가 내는 칩입니다.</translation>
    </message>
    <message>
        <source>Most raises</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>레이즈 횟수 제한</translation>
    </message>
    <message>
        <source>In one round of betting, with the first bet.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>베팅 라운드마다 세며, 첫 베팅도 포함합니다.</translation>
    </message>
    <message>
        <source>Full bet</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>풀 베팅</translation>
    </message>
    <message>
        <source>Raise after a check</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>체크 후 레이즈</translation>
    </message>
    <message>
        <source>When this is off, whoever has checked or called may only call or fold.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>끄면 체크나 콜을 한 사람은 콜이나 다이만 할 수 있습니다.</translation>
    </message>
    <message>
        <source>The secret inspector, the pair catcher, and four and nine.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>암행어사, 땡잡이, 구사입니다.</translation>
    </message>
    <message>
        <source>Which cards make it.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>어떤 패로 이 족보가 되는지 정합니다.</translation>
    </message>
    <message>
        <source>The Curtain and the Boar</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>벚꽃광과 홍싸리 열끗</translation>
    </message>
    <message>
        <source>Any 3 with any 7</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>아무 3월과 7월</translation>
    </message>
    <message>
        <source>It brings a new deal against pairs up to this month.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>이 월의 땡까지는 재경기가 됩니다.</translation>
    </message>
    <message>
        <source>When the best hands have the same value.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>가장 센 패가 서로 같을 때입니다.</translation>
    </message>
    <message>
        <source>They are dealt again</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>재경기</translation>
    </message>
    <message>
        <source>They share the pot</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>판돈 나누기</translation>
    </message>
    <message>
        <source>One card, a bet, a second card and another bet.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>한 장 받고 베팅, 또 한 장 받고 베팅합니다.</translation>
    </message>
    <message>
        <source>Three cards</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>세 장 섰다</translation>
    </message>
    <message>
        <source>Each shows one card, and plays the best two of three.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>각자 한 장을 공개하고, 세 장 중 가장 좋은 두 장으로 겨룹니다.</translation>
    </message>
    <message>
        <source>Quick</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>빠른 게임</translation>
    </message>
    <message>
        <source>Two cards, one bet, and no special hands.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>두 장에 베팅은 한 번, 특수 족보는 없습니다.</translation>
    </message>
    <message>
        <source>Choose the two cards to play.</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>승부할 두 장을 고르세요.</translation>
    </message>
    <message>
        <source>It costs {cost} to stay in.</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>따라가려면 칩 {cost}개가 필요합니다.</translation>
    </message>
    <message>
        <source>Check, or bet.</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>체크하거나 베팅하세요.</translation>
    </message>
    <message>
        <source>Main pot {main}, side pots {sides}</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>메인 팟 {main}, 사이드 팟 {sides}</translation>
    </message>
    <message>
        <source>It ranks above {count} of the 190 hands.</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>190가지 패 중 {count}가지보다 높습니다.</translation>
    </message>
    <message>
        <source>Four and nine: a new deal</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>구사: 재경기</translation>
    </message>
    <message>
        <source>Equal hands: a rematch</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>동점: 재경기</translation>
    </message>
    <message>
        <source>All in</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>올인</translation>
    </message>
    <message>
        <source>Your last card: drag its cover slowly aside, or tap it.</source>
        <extracomment>kits/betting/drawing.py</extracomment>
        <translation>마지막 패입니다. 덮은 패를 천천히 밀어 쪼거나, 눌러서 여세요.</translation>
    </message>
    <message>
        <source>Hold to see the cards of {player}</source>
        <extracomment>kits/betting/drawing.py</extracomment>
        <translation>누르고 있으면 {player}의 패 보기</translation>
    </message>
    <message>
        <source>Lay them down</source>
        <extracomment>kits/betting/controls.py</extracomment>
        <translation>내려놓기</translation>
    </message>
    <message>
        <source>Counter of {value}</source>
        <extracomment>kits/betting/controls.py</extracomment>
        <translation>{value}짜리 칩</translation>
    </message>
    <message>
        <source>Staked: {staked} of {limit}</source>
        <extracomment>kits/betting/controls.py</extracomment>
        <translation>건 칩: {staked}/{limit}</translation>
    </message>
    <message>
        <source>Take back</source>
        <extracomment>kits/betting/controls.py</extracomment>
        <translation>거두기</translation>
    </message>
    <message>
        <source>Place the bet</source>
        <extracomment>kits/betting/controls.py</extracomment>
        <translation>베팅하기</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>take a card</comment>
        <extracomment>kits/betting/game.py</extracomment>
        <translation>받기</translation>
    </message>
    <message>
        <source>Stand</source>
        <comment>take no more cards</comment>
        <extracomment>kits/betting/game.py</extracomment>
        <translation>멈추기</translation>
    </message>
    <message>
        <source>Counters</source>
        <extracomment>kits/betting/game.py</extracomment>
        <translation>칩</translation>
    </message>
    <message>
        <source>What each player starts with.</source>
        <extracomment>kits/betting/game.py</extracomment>
        <translation>각자 처음에 가지는 칩입니다.</translation>
    </message>
    <message>
        <source>The game is played for counters only. Whoever has most at the end wins.</source>
        <extracomment>kits/betting/guide.py</extracomment>
        <translation>칩만 걸고 하는 게임입니다. 끝났을 때 칩이 가장 많은 사람이 이깁니다.</translation>
    </message>
    <message>
        <source>A card counts as the number of its month, which its corner shows.</source>
        <extracomment>kits/betting/guide.py</extracomment>
        <translation>패는 모서리에 적힌 월의 수로 셉니다.</translation>
    </message>
    <message>
        <source>Goes by a rule of thumb, and doesn&apos;t count the cards.</source>
        <extracomment>kits/betting/mind.py</extracomment>
        <translation>패를 세지 않고 어림짐작으로 합니다.</translation>
    </message>
    <message>
        <source>Squeeze my last card</source>
        <extracomment>kits/betting/presenter.py</extracomment>
        <translation>마지막 패 쪼기</translation>
    </message>
    <message>
        <source>It comes covered, for you to slide slowly into view.</source>
        <extracomment>kits/betting/presenter.py</extracomment>
        <translation>마지막 패가 가려져 나오고, 천천히 밀어서 봅니다.</translation>
    </message>
    <message>
        <source>Nobody pays.</source>
        <extracomment>kits/betting/presenter.py</extracomment>
        <translation>아무도 칩을 내지 않습니다.</translation>
    </message>
    <message>
        <source>Dealer</source>
        <extracomment>kits/betting/staging.py</extracomment>
        <translation>선</translation>
    </message>
    <message>
        <source>Spoil a set</source>
        <comment>title of a lesson</comment>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>족보 끊기</translation>
    </message>
    <message>
        <source>Before every move, look at what your opponents lack. One card of a set in your pile spoils it.</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>패를 내기 전에 늘 상대에게 무엇이 모자란지 보세요. 족보 중 한 장만 내가 먹어도 그 족보는 깨집니다.</translation>
    </message>
    <message>
        <source>When you can see all four cards of a month, nobody else holds one. Take contested cards first.</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>한 월의 네 장이 다 보이면 다른 사람 손에는 없는 굳은자입니다. 뺏길 수 있는 패부터 먹으세요.</translation>
    </message>
    <message>
        <source>Your opponent has two cards of this set, and the third lies on the field: {card}.</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>상대가 이 족보 중 두 장을 먹었고, 나머지 한 장인 {card:~이;가} 바닥에 있습니다.</translation>
    </message>
    <message>
        <source>A bright is on offer, but the set is worth more. Take the card that they lack.</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>광도 먹을 수 있지만 그 족보가 더 큽니다. 상대에게 모자란 패를 끊으세요.</translation>
    </message>
    <message>
        <source>Choosing a card</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>낼 패 고르기</translation>
    </message>
    <message>
        <source>If you must discard, choose a month whose good cards are gone, or one of a pair that you hold.</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>버려야 한다면 좋은 패가 이미 빠진 월이나, 손에 두 장 든 월 중 한 장을 고르세요.</translation>
    </message>
    <message>
        <source>Strategy</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>전략</translation>
    </message>
    <message>
        <source>What to aim for</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>무엇을 노릴까</translation>
    </message>
    <message>
        <source>Play on when your next points are safe and every opponent is at least two cards from winning.</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>다음 점수가 확실하고 모든 상대가 나기까지 두 장 이상 남았다면 계속 치세요.</translation>
    </message>
    <message>
        <source>Stop when an opponent lacks only one card, or when you have few turns left.</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>상대가 한 장만 남겨 두었거나 내 차례가 얼마 안 남았다면 스톱하세요.</translation>
    </message>
    <message>
        <source>Late in a match, look at the totals: take a small win if you lead, and risk more if you trail.</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>게임 후반에는 총점을 보세요. 앞서면 작게라도 이기고, 뒤지면 더 과감하게 치세요.</translation>
    </message>
    <message>
        <source>{player} needs {card} for {set}.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>{player:~은;는} {set}에 {card:~이;가} 필요합니다.</translation>
    </message>
    <message>
        <source>It is in your hand: don&apos;t lay it down.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>내 손에 있으니 내주지 마세요.</translation>
    </message>
    <message>
        <source>It lies on the field.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>바닥에 있습니다.</translation>
    </message>
    <message>
        <source>You could have captured {card}: now it is gone.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>{card:~을;를} 먹을 수 있었는데 놓쳤습니다.</translation>
    </message>
    <message>
        <source>It leaves {card} on the field, and you can capture it.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>먹을 수 있는 {card:~을;를} 바닥에 남기는 수입니다.</translation>
    </message>
    <message>
        <source>That capture helps no set that can still be made.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>그 패는 아직 가능한 어느 족보에도 도움이 되지 않습니다.</translation>
    </message>
    <message numerus="yes">
        <source>{player} is now {n} cards short of {set}.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>
            <numerusform>{player:~은;는} 이제 {set}까지 {n}장 남았습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>{player} ended the round, and gained {points}.</source>
        <extracomment>kits/betting/mind.py</extracomment>
        <translation>{player:~이;가} 판을 끝내고 {points}점을 얻었습니다.</translation>
    </message>
    <message>
        <source>A lucky flip gave {player} {cards}.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>{player:~이;가} 뒷패가 붙어 {cards:~을;를} 먹었습니다.</translation>
    </message>
    <message>
        <source>{player} captured {cards}.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>{player:~이;가} {cards:~을;를} 먹었습니다.</translation>
    </message>
    <message>
        <source>Cards of the hand that could capture: {takers} of {hand}. Brights in hand or in reach: {brights}.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>손패 {hand}장 중 짝이 맞는 패는 {takers}장, 손에 있거나 먹을 수 있는 광은 {brights}장이었습니다.</translation>
    </message>
    <message numerus="yes">
        <source>It lays down {card}, and {n} cards that could take it are still unseen.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>
            <numerusform>{card:~을;를} 내주는 수인데, 이를 먹을 패가 아직 {n}장 안 나왔습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every opponent pays you the value of each of your sets.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>족보를 만들 때마다 모든 상대에게서 그 값을 받습니다.</translation>
    </message>
    <message>
        <source>You add the value of each of your sets once.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>내 족보의 값을 한 번씩 더합니다.</translation>
    </message>
    <message>
        <source>A set adds nothing to your score: every other side loses its value.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>족보는 내 점수를 올리지 않고, 다른 편의 점수를 그만큼 깎습니다.</translation>
    </message>
    <message>
        <source>This card has its own value.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>이 패는 점수가 따로 정해져 있습니다.</translation>
    </message>
    <message>
        <source>Once your hand is empty you only flip, until the stock runs out.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>손패를 다 내면 더미가 떨어질 때까지 뒤집기만 합니다.</translation>
    </message>
    <message>
        <source>Play out every card, and capture the most points.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>패를 끝까지 쳐서 가장 많은 점수를 먹으세요.</translation>
    </message>
    <message>
        <source>Only the best of these counts: {sets}.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>다음 중 가장 높은 것만 칩니다: {sets}.</translation>
    </message>
    <message>
        <source>Every opponent pays its holder {points}, and nothing else is scored.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>모든 상대가 {points}점씩 내고, 다른 점수는 세지 않습니다.</translation>
    </message>
    <message>
        <source>After the last turn, everyone counts their card points and their sets.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>마지막 차례가 끝나면 각자 패 점수와 족보를 셉니다.</translation>
    </message>
    <message>
        <source>Everyone then subtracts par, which is {points}.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>그런 다음 각자 본 {points}점을 뺍니다.</translation>
    </message>
    <message>
        <source>The dealer adds {points}.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>선은 {points}점을 더합니다.</translation>
    </message>
    <message>
        <source>The best score of a round deals the next.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>점수가 가장 높은 사람이 다음 판의 선입니다.</translation>
    </message>
    <message>
        <source>The Lightning has no month. Played or flipped, it takes any one field card but a willow, or three of a month together.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>비 쌍피에는 월이 없습니다. 내든 뒤집든 비가 아닌 바닥 패 한 장, 또는 같은 월 세 장을 한꺼번에 먹습니다.</translation>
    </message>
    <message>
        <source>If it lies on the field, the next flip that is no willow takes it. A card from the hand never does.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>바닥에 있으면 다음에 뒤집은 비가 아닌 패가 먹습니다. 손에서 낸 패로는 먹지 못합니다.</translation>
    </message>
    <message>
        <source>The three willows match only each other, and one takes both of the others.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>비 세 장은 서로만 짝이 되며, 한 장이 나머지 두 장을 다 먹습니다.</translation>
    </message>
    <message>
        <source>A card of the month that it struck is left at the end, and goes to the Lightning&apos;s holder. A willow that is left goes to whoever holds the other two.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>비 쌍피로 먹은 월의 패는 마지막에 한 장 남아 비 쌍피의 주인이 가져갑니다. 남은 비는 다른 두 장을 가진 사람이 가져갑니다.</translation>
    </message>
    <message>
        <source>Par: {points}</source>
        <extracomment>kits/fishing/counting/staging.py</extracomment>
        <translation>본: {points}</translation>
    </message>
    <message>
        <source>The round is drawn</source>
        <comment>on level scores</comment>
        <extracomment>kits/fishing/counting/staging.py</extracomment>
        <translation>무승부</translation>
    </message>
    <message>
        <source>Left over, and nobody&apos;s</source>
        <extracomment>kits/fishing/counting/staging.py</extracomment>
        <translation>주인 없이 남은 패</translation>
    </message>
    <message>
        <source>For opponents&apos; sets</source>
        <extracomment>kits/fishing/counting/scorer.py</extracomment>
        <translation>상대의 족보 값</translation>
    </message>
    <message>
        <source>Dealer&apos;s bonus</source>
        <extracomment>kits/fishing/counting/scorer.py</extracomment>
        <translation>선 보너스</translation>
    </message>
    <message>
        <source>Par</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>본</translation>
    </message>
    <message>
        <source>Completes the set {set}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>{set:~을;를} 완성합니다.</translation>
    </message>
    <message>
        <source>Comes within one card of the set {set}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>{set}까지 한 장 남습니다.</translation>
    </message>
    <message>
        <source>Takes {card}, which {player} needs for {set}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>{player}의 {set}에 필요한 {card:~을;를} 끊어 먹습니다.</translation>
    </message>
    <message>
        <source>Captures {cards}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>{cards:~을;를} 먹습니다.</translation>
    </message>
    <message>
        <source>Captures nothing, and lays down {card}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>먹지 않고 {card:~을;를} 냅니다.</translation>
    </message>
    <message>
        <source>Chooses: {move}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>선택: {move}.</translation>
    </message>
    <message>
        <source>The set {set} then comes off in {chance:.0%} of the deals, not {other:.0%}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>그러면 {set} 확률이 {other:.0%}에서 {chance:.0%}로 바뀝니다.</translation>
    </message>
    <message>
        <source>{player} then makes {set} in {chance:.0%} of the deals, not {other:.0%}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>그러면 {player}의 {set} 확률이 {other:.0%}에서 {chance:.0%}로 바뀝니다.</translation>
    </message>
    <message>
        <source>{card} is then won in {chance:.0%} of the deals, not {other:.0%}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>그러면 {card:~을;를} 먹을 확률이 {other:.0%}에서 {chance:.0%}로 바뀝니다.</translation>
    </message>
    <message>
        <source>Makes sure of {card}, which otherwise goes to an opponent in {other:.0%} of the deals.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>{card:~을;를} 확보합니다. 놔두면 {other:.0%} 확률로 상대가 먹습니다.</translation>
    </message>
    <message>
        <source>Keeps {card} back: played now, it goes to an opponent in {other:.0%} of the deals, and kept in {chance:.0%}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>{card:~을;를} 쥐고 있습니다. 상대가 먹을 확률은 지금 내면 {other:.0%}, 쥐고 있으면 {chance:.0%}입니다.</translation>
    </message>
    <message>
        <source>{card} then goes to an opponent in {chance:.0%} of the deals, not {other:.0%}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>그러면 상대가 {card:~을;를} 먹을 확률이 {other:.0%}에서 {chance:.0%}로 바뀝니다.</translation>
    </message>
    <message>
        <source>But as the match stands, this wins it more often.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>하지만 지금 형세에서는 이쪽이 최종 승률이 높습니다.</translation>
    </message>
    <message>
        <source>The deal of round {number} must hold every card once.</source>
        <extracomment>kits/rounds/dealer.py</extracomment>
        <translation>{number}번째 판에는 모든 패가 한 장씩 있어야 합니다.</translation>
    </message>
    <message>
        <source>The dealer of round {number} isn&apos;t at the table.</source>
        <extracomment>kits/rounds/dealer.py</extracomment>
        <translation>{number}번째 판의 선이 자리에 없습니다.</translation>
    </message>
    <message>
        <source>It isn&apos;t your turn: {player} is to move.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>지금은 {player}의 차례입니다.</translation>
    </message>
    <message>
        <source>Answer the question first.</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>먼저 질문에 답하세요.</translation>
    </message>
    <message>
        <source>{card} isn&apos;t in your hand.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>{card:~은;는} 손에 없습니다.</translation>
    </message>
    <message>
        <source>Even the wild card can&apos;t take that one.</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>만능패로도 그 패는 먹을 수 없습니다.</translation>
    </message>
    <message>
        <source>A card captures only field cards of its own month.</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>같은 월의 바닥 패만 먹을 수 있습니다.</translation>
    </message>
    <message>
        <source>There is no choice of capture to make now.</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>지금은 먹을 패를 고를 때가 아닙니다.</translation>
    </message>
    <message>
        <source>There is nothing to call now. Play a card.</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>지금은 선언할 것이 없습니다. 패를 내세요.</translation>
    </message>
    <message>
        <source>The rules allow no such move now. Play a card.</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>지금은 그렇게 할 수 없습니다. 패를 내세요.</translation>
    </message>
    <message>
        <source>Play {card} and take {other}</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>{card:~으로;로} {other} 먹기</translation>
    </message>
    <message>
        <source>Play {card}</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>{card} 내기</translation>
    </message>
    <message>
        <source>Take {card}</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>{card} 먹기</translation>
    </message>
    <message>
        <source>Flip the top card of the stock.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>더미의 맨 위 패를 뒤집으세요.</translation>
    </message>
    <message>
        <source>Stop</source>
        <comment>end the round and score</comment>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>스톱</translation>
    </message>
    <message>
        <source>The wild card takes any card that is lit. Choose one.</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>만능패는 불이 켜진 패를 무엇이든 먹습니다. 하나 고르세요.</translation>
    </message>
    <message>
        <source>Choose one of the two field cards that match {card}.</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>{card:~과;와} 맞는 바닥 패 두 장 중 하나를 고르세요.</translation>
    </message>
    <message>
        <source>Takes what is worth most right now.</source>
        <extracomment>kits/fishing/greedy.py</extracomment>
        <translation>지금 가장 값진 패를 먹습니다.</translation>
    </message>
    <message>
        <source>The twelve months</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>열두 달</translation>
    </message>
    <message>
        <source>The months</source>
        <extracomment>kits/betting/guide.py</extracomment>
        <translation>월</translation>
    </message>
    <message>
        <source>The 48 cards form twelve months of four, each with its own plant. Every card is also of one kind.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>48장은 월마다 네 장씩 열두 달로 나뉘며, 월마다 그려진 식물이 다릅니다. 패마다 종류도 정해져 있습니다.</translation>
    </message>
    <message>
        <source>This deck has only {count} cards, four of each month. Every card is also of one kind.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>이 게임은 월마다 네 장씩 {count}장만 씁니다. 패마다 종류도 정해져 있습니다.</translation>
    </message>
    <message>
        <source>Each hand is dealt {hand} cards, and {field} lie face up as the field. The rest are the stock. The dealer begins, and play passes to the right.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>각자 {hand}장을 받고 바닥에 {field}장을 깝니다. 나머지는 더미가 됩니다. 선부터 시작해 오른쪽으로 돕니다.</translation>
    </message>
    <message>
        <source>Play any card from your hand. If a field card is of the same month, you capture both.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>손패 한 장을 냅니다. 바닥에 같은 월이 있으면 두 장을 모두 먹습니다.</translation>
    </message>
    <message>
        <source>Then flip the top card of the stock. It captures in the same way.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>그런 다음 더미의 맨 위 패를 뒤집습니다. 같은 방법으로 먹습니다.</translation>
    </message>
    <message>
        <source>A card with no match joins the field. Of two matches you choose one; three are all taken.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>짝이 없는 패는 바닥에 남습니다. 짝이 두 장이면 하나를 고르고, 세 장이면 다 먹습니다.</translation>
    </message>
    <message>
        <source>Whoever draws the earliest month deals first. The dealer captures a whole month that is dealt to the field.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>가장 이른 월을 뽑은 사람이 첫 선입니다. 바닥에 같은 월 네 장이 깔리면 선이 가져갑니다.</translation>
    </message>
    <message>
        <source>Whoever draws the earliest month deals first. A field with all four of a month is dealt again.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>가장 이른 월을 뽑은 사람이 첫 선입니다. 바닥에 같은 월 네 장이 깔리면 패를 다시 돌립니다.</translation>
    </message>
    <message numerus="yes">
        <source>The highest total after {n} rounds wins the match.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>
            <numerusform>{n}판을 치고 총점이 가장 높은 사람이 이깁니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>The match ends with the round in which a total reaches {points}.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>누군가의 총점이 {points}점이 되는 판에서 게임이 끝납니다.</translation>
    </message>
    <message>
        <source>The deck has twelve months of four cards, and each month has its own plant. Cards match only by month. These two are both month 8, the silver grass.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>화투는 월마다 네 장씩 열두 달이고, 그려진 식물이 다릅니다. 같은 월끼리만 짝이 됩니다. 이 두 장은 모두 8월 공산입니다.</translation>
    </message>
    <message>
        <source>After your card, the top card of the stock was flipped. It can capture too. This one matched nothing, so it stays on the field.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>패를 낸 뒤에 더미의 맨 위 패를 뒤집었습니다. 이 패로도 먹을 수 있지만, 이번에는 짝이 없어 바닥에 남습니다.</translation>
    </message>
    <message>
        <source>Your captures lie sorted by kind: brights, animals, ribbons and junk. A card&apos;s corner shows its kind.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>먹은 패는 광, 열끗, 띠, 피로 나누어 놓입니다. 종류는 패의 모서리에 나와 있습니다.</translation>
    </message>
    <message>
        <source>Plays as it likes to, and not for the most points.</source>
        <extracomment>kits/fishing/manners.py</extracomment>
        <translation>점수보다는 자기 취향대로 칩니다.</translation>
    </message>
    <message>
        <source>“{text}” is not a move.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>없는 수입니다: ‘{text}’.</translation>
    </message>
    <message>
        <source>Takes {cards}, which completes “{set}”.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>{cards:~을;를} 먹어 {set:~을;를} 완성합니다.</translation>
    </message>
    <message numerus="yes">
        <source>Takes {card}: {player} is {n} cards from “{set}”.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>
            <numerusform>{card:~을;를} 먹습니다. {player:~이;가} {set}까지 {n}장 남았습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stops and takes the points.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>스톱하고 점수를 받습니다.</translation>
    </message>
    <message>
        <source>Plays on for more points.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>점수를 더 내려고 계속 칩니다.</translation>
    </message>
    <message>
        <source>Plays {card}, which captures nothing.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>먹는 것 없이 {card:~을;를} 냅니다.</translation>
    </message>
    <message>
        <source>Takes {cards}.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>{cards:~을;를} 먹습니다.</translation>
    </message>
    <message>
        <source>Takes {card}, and is one card from “{set}”.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>{card:~을;를} 먹어 {set}까지 한 장 남습니다.</translation>
    </message>
    <message>
        <source>Takes {cards}: no other play comes close.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>{cards:~을;를} 먹습니다. 단연 가장 좋은 수입니다.</translation>
    </message>
    <message>
        <source>Plays {card}: no other play comes close.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>{card:~을;를} 냅니다. 단연 가장 좋은 수입니다.</translation>
    </message>
    <message>
        <source>Takes {card}: “{set}” then came together in {chance:.0%} of the deals tried.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>{card:~을;를} 먹습니다. 그러면 모의 판의 {chance:.0%}에서 {set:~이;가} 완성되었습니다.</translation>
    </message>
    <message>
        <source>Takes {cards}, which did best in the deals tried.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>{cards:~을;를} 먹습니다. 모의 판에서 결과가 가장 좋았습니다.</translation>
    </message>
    <message>
        <source>Takes {cards} first: {later} can wait, since nobody else can capture it.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>{cards}부터 먹습니다. {later:~은;는} 굳은자라 나중에 먹어도 됩니다.</translation>
    </message>
    <message>
        <source>Plays {card}, which nobody else can capture.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>남이 먹을 수 없는 {card:~을;를} 냅니다.</translation>
    </message>
    <message>
        <source>Plays {card}, and holds {other} to capture it later.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>{card:~을;를} 내고, 나중에 먹으려고 {other:~을;를} 쥐고 있습니다.</translation>
    </message>
    <message>
        <source>Plays {card}: {later} can wait, since nobody else can capture it.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>{card:~을;를} 냅니다. {later:~은;는} 굳은자라 나중에 먹어도 됩니다.</translation>
    </message>
    <message>
        <source>Plays {card}: the play so far suggests that nobody else holds that month.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>{card:~을;를} 냅니다. 지금까지 흐름으로 보아 그 월을 든 사람이 없는 듯합니다.</translation>
    </message>
    <message>
        <source>Plays {card}, and keeps {other} for “{set}”.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>{card:~을;를} 내고, {set:~을;를} 노려 {other:~을;를} 남깁니다.</translation>
    </message>
    <message>
        <source>Plays {card}, which cost least in the deals tried.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>{card:~을;를} 냅니다. 모의 판에서 손해가 가장 적었습니다.</translation>
    </message>
    <message>
        <source>Plays on: that won the round in {chance:.0%} of the deals tried, for about {points} points.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>계속 칩니다. 모의 판의 {chance:.0%}에서 약 {points}점으로 이겼습니다.</translation>
    </message>
    <message>
        <source>Plays on: the chance of winning the match is {better:.0%}, against {worse:.0%} for stopping.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>계속 칩니다. 최종 승률이 {better:.0%}이고, 스톱하면 {worse:.0%}입니다.</translation>
    </message>
    <message>
        <source>Stops: with a lead like that, more points are not worth a risk.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>스톱합니다. 이만큼 앞서면 위험을 무릅쓸 필요가 없습니다.</translation>
    </message>
    <message>
        <source>Stops: playing on lost the round in {chance:.0%} of the deals tried.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>스톱합니다. 계속 치면 모의 판의 {chance:.0%}에서 졌습니다.</translation>
    </message>
    <message>
        <source>Stops: the chance of winning the match is {better:.0%}, against {worse:.0%} for playing on.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>스톱합니다. 최종 승률이 {better:.0%}이고, 계속 치면 {worse:.0%}입니다.</translation>
    </message>
    <message>
        <source>Month {month}</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>{month}월</translation>
    </message>
    <message>
        <source>Wild card</source>
        <extracomment>kits/fishing/table/faces.py</extracomment>
        <translation>만능패</translation>
    </message>
    <message>
        <source>Field</source>
        <comment>the face-up cards in the middle</comment>
        <extracomment>kits/fishing/counting/staging.py</extracomment>
        <translation>바닥</translation>
    </message>
    <message>
        <source>Lay it here</source>
        <extracomment>kits/fishing/table/middle.py</extracomment>
        <translation>여기에 내기</translation>
    </message>
    <message>
        <source>Here</source>
        <comment>where a card can be laid</comment>
        <extracomment>kits/fishing/table/middle.py</extracomment>
        <translation>여기</translation>
    </message>
    <message>
        <source>Left by {player}</source>
        <comment>a stack on the field</comment>
        <extracomment>kits/fishing/table/middle.py</extracomment>
        <translation>{player:~이;가} 싼 패</translation>
    </message>
    <message numerus="yes">
        <source>Stock: {n} cards</source>
        <extracomment>games/hiyoko/drawing.py</extracomment>
        <translation>
            <numerusform>더미: {n}장</numerusform>
        </translation>
    </message>
    <message>
        <source>Round {number} of {rounds}</source>
        <extracomment>kits/fishing/table/middle.py</extracomment>
        <translation>{rounds}판 중 {number}번째 판</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>{number}번째 판</translation>
    </message>
    <message>
        <source>Round</source>
        <extracomment>kits/betting/drawing.py</extracomment>
        <translation>판</translation>
    </message>
    <message>
        <source>Open to all</source>
        <comment>sets that nobody has begun</comment>
        <extracomment>kits/fishing/table/panel.py</extracomment>
        <translation>누구나 가능</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <extracomment>kits/fishing/table/panel.py</extracomment>
        <translation>깨진 족보</translation>
    </message>
    <message>
        <source>You are one card from {set}.</source>
        <extracomment>kits/fishing/table/panel.py</extracomment>
        <translation>{set}까지 한 장 남았습니다.</translation>
    </message>
    <message>
        <source>{player} is one card from {set}.</source>
        <extracomment>kits/fishing/table/panel.py</extracomment>
        <translation>{player:~이;가} {set}까지 한 장 남았습니다.</translation>
    </message>
    <message>
        <source>No opponent is one card from winning.</source>
        <extracomment>kits/fishing/table/panel.py</extracomment>
        <translation>한 장으로 날 수 있는 상대는 없습니다.</translation>
    </message>
    <message>
        <source>Nothing more is in reach.</source>
        <extracomment>games/hachihachi/dilemma.py</extracomment>
        <translation>더 노릴 족보가 없습니다.</translation>
    </message>
    <message>
        <source>Shares the pile of {player}</source>
        <extracomment>kits/fishing/table/plates.py</extracomment>
        <translation>{player:~과;와} 먹은 패 공유</translation>
    </message>
    <message>
        <source>Total: {points}</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>총점: {points}</translation>
    </message>
    <message>
        <source>Dealer: plays first</source>
        <extracomment>kits/fishing/table/plates.py</extracomment>
        <translation>선: 먼저 칩니다</translation>
    </message>
    <message>
        <source>Japanese hanafuda</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>일본 하나후다</translation>
    </message>
    <message>
        <source>Korean hwatu</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>한국 화투</translation>
    </message>
    <message>
        <source>Deck</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>패 그림</translation>
    </message>
    <message>
        <source>Only the pictures change.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>그림만 바뀝니다.</translation>
    </message>
    <message>
        <source>Corner indices</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>모서리 표시</translation>
    </message>
    <message>
        <source>Mark each card with its month and kind.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>패마다 월과 종류를 표시합니다.</translation>
    </message>
    <message>
        <source>Play a forced last card</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>마지막 패 자동으로 내기</translation>
    </message>
    <message>
        <source>When there is nothing to choose, your last card plays itself.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>고를 것이 없으면 마지막 패를 자동으로 냅니다.</translation>
    </message>
    <message>
        <source>Play the card to the field, in the middle.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>패를 가운데 바닥에 내세요.</translation>
    </message>
    <message>
        <source>There was nothing to decide.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>고를 것이 없었습니다.</translation>
    </message>
    <message>
        <source>This month allows more than a plain play. Which do you mean?</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>이 월은 그냥 내는 것 말고도 방법이 있습니다. 어떻게 할까요?</translation>
    </message>
    <message>
        <source>Just play it</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>그냥 내기</translation>
    </message>
    <message>
        <source>Play a card. The marked ones can capture.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>패를 내세요. 표시된 패는 먹을 수 있습니다.</translation>
    </message>
    <message>
        <source>Nothing matches: lay a card on the field.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>맞는 짝이 없습니다. 한 장을 바닥에 내세요.</translation>
    </message>
    <message>
        <source>Put the joker with your captures.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>보너스패를 먹은 패 쪽에 놓으세요.</translation>
    </message>
    <message>
        <source>Put it on the card that you want.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>먹고 싶은 패 위에 놓으세요.</translation>
    </message>
    <message>
        <source>Put it on its month to capture.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>같은 월 위에 놓으면 먹습니다.</translation>
    </message>
    <message numerus="yes">
        <source>{n} points</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>
            <numerusform>{n}점</numerusform>
        </translation>
    </message>
    <message>
        <source>Other sets</source>
        <extracomment>kits/fishing/table/rows.py</extracomment>
        <translation>그 밖의 족보</translation>
    </message>
    <message>
        <source>Total</source>
        <extracomment>kits/fishing/table/rows.py</extracomment>
        <translation>합계</translation>
    </message>
    <message>
        <source>{players} win the round</source>
        <extracomment>kits/fishing/table/rows.py</extracomment>
        <translation>이번 판은 {players} 승리</translation>
    </message>
    <message>
        <source>{player} wins the round</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>이번 판은 {player} 승리</translation>
    </message>
    <message>
        <source>A tie: draw again</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>동점: 다시 뽑기</translation>
    </message>
    <message>
        <source>The earliest month deals.</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>가장 이른 월이 선입니다.</translation>
    </message>
    <message>
        <source>{player} deals first</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>첫 선은 {player}</translation>
    </message>
    <message>
        <source>Round {number}: {player} deals.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>{number}번째 판: 선은 {player}입니다.</translation>
    </message>
    <message>
        <source>A lucky hand voids the deal.</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>손패 족보가 나와 패를 다시 돌립니다.</translation>
    </message>
    <message>
        <source>A whole month is on the field.</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>바닥에 같은 월이 모두 깔렸습니다.</translation>
    </message>
    <message>
        <source>The field is four pairs.</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>바닥에 네 쌍이 깔렸습니다.</translation>
    </message>
    <message>
        <source>{player} plays {cards}.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>{player:~이;가} {cards:~을;를} 냈습니다.</translation>
    </message>
    <message>
        <source>{player} flips {card}.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>{player:~이;가} {card:~을;를} 뒤집었습니다.</translation>
    </message>
    <message>
        <source>{player} is given {cards} from the field.</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>{player:~이;가} 바닥에서 {cards:~을;를} 받았습니다.</translation>
    </message>
    <message>
        <source>{player} captures {cards}.</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>{player:~이;가} {cards:~을;를} 먹었습니다.</translation>
    </message>
    <message>
        <source>The wild card is paired with the month of {flower}.</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>만능패가 {flower:~과;와} 짝이 되었습니다.</translation>
    </message>
    <message>
        <source>{player} stops.</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>{player:~이;가} 스톱했습니다.</translation>
    </message>
    <message>
        <source>{player} wins the match</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>{player} 최종 승리</translation>
    </message>
    <message>
        <source>{players} share the win</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>{players} 공동 우승</translation>
    </message>
    <message>
        <source>Hanafuda</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>하나후다</translation>
    </message>
    <message>
        <source>Hwatu</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>화투</translation>
    </message>
    <message>
        <source>The evergreen pine greets the New Year and stands for a long life.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>늘 푸른 소나무는 새해를 맞이하며 장수를 상징합니다.</translation>
    </message>
    <message>
        <source>The plum flowers while snow still lies, and so stands for hope.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>매화는 눈이 채 녹기 전에 피어 희망을 상징합니다.</translation>
    </message>
    <message>
        <source>Cherry blossom falls within days: beauty that does not last.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>벚꽃은 며칠 만에 집니다. 덧없는 아름다움입니다.</translation>
    </message>
    <message>
        <source>Wisteria ends the spring. It hangs down in hanafuda and grows upward in hwatu.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>봄의 끝을 알리는 등나무입니다. 하나후다에서는 아래로 늘어지고, 화투에서는 위로 자랍니다.</translation>
    </message>
    <message>
        <source>The iris, with leaves like swords, stands for courage. Koreans call it an orchid.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>잎이 칼을 닮은 창포는 용기를 상징합니다. 한국에서는 난초라고 부릅니다.</translation>
    </message>
    <message>
        <source>The peony came from China as the king of flowers.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>모란은 중국에서 건너온 꽃의 왕입니다.</translation>
    </message>
    <message>
        <source>Bush clover, with its arching stems, is one of the seven plants of autumn.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>줄기가 휘어지는 싸리는 가을의 일곱 가지 풀 중 하나입니다.</translation>
    </message>
    <message>
        <source>A hill of silver grass is the place to watch the autumn moon.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>억새 언덕은 가을 달을 구경하는 곳입니다.</translation>
    </message>
    <message>
        <source>The chrysanthemum has its own autumn festival, and promises long life.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>국화는 가을 명절 중양절의 꽃으로, 장수를 약속합니다.</translation>
    </message>
    <message>
        <source>Red maple leaves drift down the river at the end of autumn.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>가을 끝자락, 붉은 단풍잎이 강물에 떠내려갑니다.</translation>
    </message>
    <message>
        <source>The willow bends in the storm without breaking. Koreans call this suit rain.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>버드나무는 폭풍에 휘어도 꺾이지 않습니다. 한국에서는 비라고 부릅니다.</translation>
    </message>
    <message>
        <source>The broad-leaved paulownia is an emblem of rulers.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>잎이 넓은 오동은 통치자의 문장입니다.</translation>
    </message>
    <message>
        <source>A crane, the bird of good fortune, looks up at the red sun.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>길조인 학이 붉은 해를 올려다봅니다.</translation>
    </message>
    <message>
        <source>A bush warbler, whose first song opens the spring.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>첫 울음으로 봄을 여는 휘파람새입니다.</translation>
    </message>
    <message>
        <source>A curtain screens a party under the blossom.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>꽃그늘 아래 잔치 자리에 장막을 쳤습니다.</translation>
    </message>
    <message>
        <source>A cuckoo crosses the crescent moon, calling in the summer.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>두견새가 초승달을 가로지르며 여름을 부릅니다.</translation>
    </message>
    <message>
        <source>The eight-plank bridge from the Tales of Ise. It counts as an animal.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>『이세 이야기』에 나오는 여덟 쪽 널다리입니다. 열끗으로 칩니다.</translation>
    </message>
    <message>
        <source>Two butterflies circle the flower.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>나비 두 마리가 꽃을 맴돕니다.</translation>
    </message>
    <message>
        <source>A wild boar leaves its bed in the thicket.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>멧돼지가 덤불 속 잠자리에서 나옵니다.</translation>
    </message>
    <message>
        <source>The full moon rises in a red sky.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>붉은 하늘에 보름달이 떠오릅니다.</translation>
    </message>
    <message>
        <source>Three wild geese arrive for the winter.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>기러기 세 마리가 겨울을 나러 날아옵니다.</translation>
    </message>
    <message>
        <source>A sake cup, for a toast to long life. It counts as an animal, and often as junk.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>장수를 비는 술잔입니다. 열끗이지만 피로 쓰는 경우도 많습니다.</translation>
    </message>
    <message>
        <source>A stag looks back, listening for its mate.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>수사슴이 짝의 소리에 귀 기울이며 돌아봅니다.</translation>
    </message>
    <message>
        <source>The calligrapher Ono no Michikaze learns from a leaping frog never to give up.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>서예가 오노노 미치카제가 뛰어오르는 개구리에게서 끈기를 배웁니다.</translation>
    </message>
    <message>
        <source>A swallow swoops between the branches.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>제비가 가지 사이를 날아갑니다.</translation>
    </message>
    <message>
        <source>A blank red ribbon that belongs to no trio.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>어느 단에도 들지 않는 글자 없는 붉은 띠입니다.</translation>
    </message>
    <message>
        <source>A thunderstorm hides the willow. In Go-Stop it counts as two junk.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>뇌우가 버드나무를 가렸습니다. 고스톱에서는 쌍피입니다.</translation>
    </message>
    <message>
        <source>The phoenix, which will land on no other tree.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>오동나무에만 내려앉는다는 봉황입니다.</translation>
    </message>
    <message>
        <source>The coloured ground often bears the maker&apos;s name. In Go-Stop it counts as two junk.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>색이 칠해진 바탕에는 흔히 제조사 이름이 들어갑니다. 고스톱에서는 쌍피입니다.</translation>
    </message>
    <message>
        <source>An inscribed red strip, like those on which poems are written.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>시를 적는 종이를 본뜬, 글자가 있는 붉은 띠입니다.</translation>
    </message>
    <message>
        <source>A strip of poem paper: purple in hanafuda, blue in hwatu.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>시를 적는 종이 띠입니다. 하나후다에서는 보라색, 화투에서는 파란색입니다.</translation>
    </message>
    <message>
        <source>A red strip of poem paper, still blank.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>아직 아무것도 적지 않은 붉은 종이 띠입니다.</translation>
    </message>
    <message>
        <source>The plant alone.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>식물만 그려져 있습니다.</translation>
    </message>
    <message>
        <source>Hwatu decks add up to six jokers. They have no month, and in Go-Stop they count as extra junk.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>화투에는 보너스패가 여섯 장까지 들어 있습니다. 월이 없고, 고스톱에서는 피로 칩니다.</translation>
    </message>
    <message>
        <source>Wild cards</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>만능패</translation>
    </message>
    <message>
        <source>Bamboo and lotus</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>대나무와 연꽃</translation>
    </message>
    <message>
        <source>The story of the cards</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>화투의 역사</translation>
    </message>
    <message>
        <source>Months</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>월</translation>
    </message>
    <message>
        <source>In Mushi and in Sakura the Lightning is wild: it can capture a card of another month.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>무시와 사쿠라에서는 비 쌍피가 만능패여서 다른 월의 패도 먹을 수 있습니다.</translation>
    </message>
    <message>
        <source>Kinds</source>
        <extracomment>kits/flowers/atlas_drill.py</extracomment>
        <translation>종류</translation>
    </message>
    <message>
        <source>Who dealt?</source>
        <extracomment>kits/fishing/scorer.py</extracomment>
        <translation>누가 선이었나요?</translation>
    </message>
    <message>
        <source>Who stopped?</source>
        <extracomment>kits/fishing/scorer.py</extracomment>
        <translation>누가 스톱했나요?</translation>
    </message>
    <message>
        <source>Exactly three players must take part in the round.</source>
        <extracomment>kits/fishing/scorer.py</extracomment>
        <translation>한 판에는 정확히 세 명이 참가해야 합니다.</translation>
    </message>
    <message>
        <source>Card points that are in nobody&apos;s pile</source>
        <extracomment>kits/fishing/scorer.py</extracomment>
        <translation>누구의 먹은 패에도 없는 패 점수</translation>
    </message>
    <message>
        <source>Yaku</source>
        <comment>scoring combinations</comment>
        <extracomment>kits/flowers/atlas_drill.py</extracomment>
        <translation>족보</translation>
    </message>
    <message>
        <source>Which month is this?</source>
        <extracomment>kits/flowers/atlas_drill.py</extracomment>
        <translation>몇 월일까요?</translation>
    </message>
    <message>
        <source>What kind of card is this?</source>
        <extracomment>kits/flowers/atlas_drill.py</extracomment>
        <translation>어떤 종류의 패일까요?</translation>
    </message>
    <message>
        <source>Which yaku needs this card?</source>
        <extracomment>kits/flowers/atlas_drill.py</extracomment>
        <translation>이 패가 들어가는 족보는?</translation>
    </message>
    <message>
        <source>Long before they had cards, Japan&apos;s courtiers played at matching clam shells. A full set had 360 pairs, and in time both halves of a shell were painted with the same scene.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>카드가 생기기 훨씬 전, 일본 귀족들은 대합 껍데기의 짝을 맞추며 놀았습니다. 한 벌은 360쌍이었고, 나중에는 껍데기 양쪽에 같은 그림을 그렸습니다.</translation>
    </message>
    <message>
        <source>Portuguese ships brought playing cards in the 16th century: 48 of them, in four suits of twelve. Japan made its own, and called them karuta, from the Portuguese carta.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>16세기에 포르투갈 배가 네 무늬에 열두 장씩, 48장짜리 카드를 들여왔습니다. 일본은 이를 직접 만들고, 포르투갈어 carta에서 따와 가루타라고 불렀습니다.</translation>
    </message>
    <message>
        <source>People gambled with them, and in 1648 the shogun&apos;s government banned them. Whenever a new design grew popular it was banned in turn, and the makers drew another.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>사람들이 이것으로 노름을 하자 1648년 막부가 금지했습니다. 새 도안이 유행할 때마다 그것도 금지되었고, 만드는 이들은 또 다른 도안을 그렸습니다.</translation>
    </message>
    <message>
        <source>The flower cards turned four suits of twelve into twelve months of four, with no numbers at all. By 1816 they too were listed as a forbidden tool of gambling.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>하나후다는 네 무늬 열두 장씩을 열두 달 네 장씩으로 바꾸고 숫자를 모두 없앴습니다. 그러나 1816년에는 이것도 이미 금지된 노름 도구에 올라 있었습니다.</translation>
    </message>
    <message>
        <source>Hana means both flower and nose. It is said that gamblers rubbed their noses to ask for a game, and that this is why the tengu, a long-nosed spirit, appears on boxes of cards.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>일본어 ‘하나’는 꽃도 되고 코도 됩니다. 노름꾼들이 코를 문질러 한판 하자는 뜻을 전했고, 그래서 코가 긴 요괴 덴구가 패 상자에 그려진다고 합니다.</translation>
    </message>
    <message>
        <source>In Oicho-Kabu only the last digit of a total counts, so 8, 9 and 3 make nothing. Read as ya-ku-za, that worthless hand gave Japan&apos;s gangsters their name.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>오이초카부는 합의 끝자리만 치므로 8, 9, 3은 망통입니다. 이 쓸모없는 패를 ‘야·쿠·자’라고 읽은 데서 일본 폭력배의 이름이 나왔습니다.</translation>
    </message>
    <message>
        <source>The ban ended in 1886. Three years later Fusajiro Yamauchi began to sell handmade flower cards in Kyoto. His firm is Nintendo, and it still makes them.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>금지는 1886년에 풀렸습니다. 3년 뒤 야마우치 후사지로가 교토에서 손으로 만든 하나후다를 팔기 시작했습니다. 그 회사가 닌텐도이며, 지금도 하나후다를 만듭니다.</translation>
    </message>
    <message>
        <source>Shells and ships</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>조개와 배</translation>
    </message>
    <message>
        <source>Banned again and again</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>거듭된 금지</translation>
    </message>
    <message>
        <source>Gamblers</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>노름꾼</translation>
    </message>
    <message>
        <source>The ribbons are strips of paper for poems. Those of pine and plum read akayoroshi, which may mean “clearly good”. The cherry&apos;s names Yoshino, a place famous for its blossom.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>띠는 시를 적는 종이입니다. 송학과 매조의 띠에는 ‘아카요로시’라고 적혀 있는데, ‘분명히 좋다’는 뜻으로 짐작됩니다. 벚꽃의 띠에는 벚꽃 명소인 요시노의 이름이 적혀 있습니다.</translation>
    </message>
    <message>
        <source>The Rain Man is the calligrapher Ono no Michikaze. Close to giving up, he watched a frog miss a willow branch seven times and reach it on the eighth.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>비광 속 인물은 서예가 오노노 미치카제입니다. 포기하려던 참에, 개구리가 버들가지를 일곱 번 놓치고 여덟 번째에 붙잡는 것을 보았습니다.</translation>
    </message>
    <message>
        <source>What the pictures say</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>그림에 담긴 뜻</translation>
    </message>
    <message>
        <source>Merchants from Tsushima are said to have brought the cards to Korea after it opened to Japanese trade in 1876. There they became hwatu, the battle of flowers.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>1876년 조선이 일본에 개항한 뒤 쓰시마 상인들이 이 패를 들여왔다고 합니다. 여기서 ‘꽃 싸움’이라는 뜻의 화투가 되었습니다.</translation>
    </message>
    <message>
        <source>Hwatu are made of plastic, mark their brights, and swap the months of willow and paulownia.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>화투는 플라스틱으로 만들고, 광에 표시가 있으며, 비와 오동의 월이 서로 바뀌어 있습니다.</translation>
    </message>
    <message>
        <source>Echigo&apos;s cards are overpainted in gold and silver, and Awa&apos;s show the number of their month. The deck for Mushi, a game of the Osaka region, leaves out peony and bush clover.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>에치고의 패는 금색과 은색을 덧칠했고, 아와의 패에는 월 숫자가 적혀 있습니다. 오사카 지방의 놀이인 무시에 쓰는 패에는 모란과 홍싸리가 없습니다.</translation>
    </message>
    <message>
        <source>In 2000 the maker Matsui Tengudō added two suits for a game of four: lotus with a dragon, and bamboo with a tiger. The games here do not use them.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>2000년에 제조사 마쓰이 덴구도가 4인용으로 두 종류를 더했습니다. 용이 있는 연꽃과 호랑이가 있는 대나무입니다. 여기 있는 게임에서는 쓰지 않습니다.</translation>
    </message>
    <message>
        <source>The way to Korea</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>한국으로 온 길</translation>
    </message>
    <message>
        <source>Regional decks</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>지방의 패</translation>
    </message>
    <message>
        <source>Most games with these cards descend from Mekuri, a fishing game of the 18th century.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>이 패로 하는 놀이는 대부분, 바닥 패를 맞춰 먹는 18세기의 놀이 메쿠리에서 나왔습니다.</translation>
    </message>
    <message>
        <source>In the betting games a card stands for the number of its month.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>베팅 게임에서는 패의 월이 곧 그 패의 숫자입니다.</translation>
    </message>
    <message>
        <source>Card</source>
        <extracomment>kits/flowers/cards.py</extracomment>
        <translation>패</translation>
    </message>
    <message>
        <source>Flower</source>
        <extracomment>kits/flowers/cards.py</extracomment>
        <translation>꽃</translation>
    </message>
    <message>
        <source>The Willow Ribbon doesn&apos;t count.</source>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>비 띠는 치지 않습니다.</translation>
    </message>
    <message>
        <source>Spring</source>
        <comment>a set</comment>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>봄맞이</translation>
    </message>
    <message>
        <source>Drinking party</source>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>술잔치</translation>
    </message>
    <message>
        <source>Blossom viewing</source>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>꽃놀이</translation>
    </message>
    <message>
        <source>Moon viewing</source>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>달맞이</translation>
    </message>
    <message>
        <source>Poetry ribbons</source>
        <comment>on the Japanese cards</comment>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>홍단</translation>
    </message>
    <message>
        <source>Seven ribbons</source>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>칠띠</translation>
    </message>
    <message>
        <source>Six ribbons</source>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>육띠</translation>
    </message>
    <message>
        <source>Four wisterias</source>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>흑싸리약</translation>
    </message>
    <message>
        <source>Brights</source>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>광</translation>
    </message>
    <message>
        <source>Pine</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>송학</translation>
    </message>
    <message>
        <source>Plum</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>매조</translation>
    </message>
    <message>
        <source>Cherry</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>벚꽃</translation>
    </message>
    <message>
        <source>Wisteria</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>흑싸리</translation>
    </message>
    <message>
        <source>Iris</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>난초</translation>
    </message>
    <message>
        <source>Peony</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>모란</translation>
    </message>
    <message>
        <source>Bush Clover</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>홍싸리</translation>
    </message>
    <message>
        <source>Silver Grass</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>공산</translation>
    </message>
    <message>
        <source>Chrysanthemum</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>국화</translation>
    </message>
    <message>
        <source>Maple</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>단풍</translation>
    </message>
    <message>
        <source>Willow</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>비</translation>
    </message>
    <message>
        <source>Paulownia</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>오동</translation>
    </message>
    <message>
        <source>January</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>1월</translation>
    </message>
    <message>
        <source>February</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>2월</translation>
    </message>
    <message>
        <source>March</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>3월</translation>
    </message>
    <message>
        <source>April</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>4월</translation>
    </message>
    <message>
        <source>May</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>5월</translation>
    </message>
    <message>
        <source>June</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>6월</translation>
    </message>
    <message>
        <source>July</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>7월</translation>
    </message>
    <message>
        <source>August</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>8월</translation>
    </message>
    <message>
        <source>September</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>9월</translation>
    </message>
    <message>
        <source>October</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>10월</translation>
    </message>
    <message>
        <source>November</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>11월</translation>
    </message>
    <message>
        <source>December</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>12월</translation>
    </message>
    <message>
        <source>Bright</source>
        <comment>kind of card</comment>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>광</translation>
    </message>
    <message>
        <source>Animal</source>
        <comment>kind of card</comment>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>열끗</translation>
    </message>
    <message>
        <source>Ribbon</source>
        <comment>kind of card</comment>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>띠</translation>
    </message>
    <message>
        <source>Junk</source>
        <comment>kind of card</comment>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>피</translation>
    </message>
    <message>
        <source>Crane</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>일광</translation>
    </message>
    <message>
        <source>Pine Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>송학 홍단</translation>
    </message>
    <message>
        <source>Warbler</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>매조 열끗</translation>
    </message>
    <message>
        <source>Plum Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>매조 홍단</translation>
    </message>
    <message>
        <source>Curtain</source>
        <comment>the card</comment>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>벚꽃광</translation>
    </message>
    <message>
        <source>Cherry Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>벚꽃 홍단</translation>
    </message>
    <message>
        <source>Cuckoo</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>흑싸리 열끗</translation>
    </message>
    <message>
        <source>Wisteria Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>흑싸리 초단</translation>
    </message>
    <message>
        <source>Bridge</source>
        <comment>the card</comment>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>난초 열끗</translation>
    </message>
    <message>
        <source>Iris Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>난초 초단</translation>
    </message>
    <message>
        <source>Butterflies</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>모란 열끗</translation>
    </message>
    <message>
        <source>Peony Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>모란 청단</translation>
    </message>
    <message>
        <source>Boar</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>홍싸리 열끗</translation>
    </message>
    <message>
        <source>Bush Clover Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>홍싸리 초단</translation>
    </message>
    <message>
        <source>Moon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>팔광</translation>
    </message>
    <message>
        <source>Geese</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>공산 열끗</translation>
    </message>
    <message>
        <source>Chrysanthemum Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>국화 청단</translation>
    </message>
    <message>
        <source>Deer</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>단풍 열끗</translation>
    </message>
    <message>
        <source>Maple Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>단풍 청단</translation>
    </message>
    <message>
        <source>Rain Man</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>비광</translation>
    </message>
    <message>
        <source>Swallow</source>
        <comment>the bird</comment>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>비 열끗</translation>
    </message>
    <message>
        <source>Willow Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>비 띠</translation>
    </message>
    <message>
        <source>Lightning</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>비 쌍피</translation>
    </message>
    <message>
        <source>Phoenix</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>오동광</translation>
    </message>
    <message>
        <source>Coloured Paulownia</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>오동 쌍피</translation>
    </message>
    <message>
        <source>Joker</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>보너스패</translation>
    </message>
    <message>
        <source>Black Bush Clover</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>흑싸리</translation>
    </message>
    <message>
        <source>Orchid</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>난초</translation>
    </message>
    <message>
        <source>Red Bush Clover</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>홍싸리</translation>
    </message>
    <message>
        <source>Black Bush Clover Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>흑싸리 초단</translation>
    </message>
    <message>
        <source>Orchid Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>난초 초단</translation>
    </message>
    <message>
        <source>Red Bush Clover Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>홍싸리 초단</translation>
    </message>
    <message numerus="yes">
        <source>{n} rounds</source>
        <extracomment>kits/rounds/options.py</extracomment>
        <translation>
            <numerusform>{n}판</numerusform>
        </translation>
    </message>
    <message>
        <source>Length</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>게임 길이</translation>
    </message>
    <message>
        <source>When the match ends.</source>
        <extracomment>kits/rounds/options.py</extracomment>
        <translation>게임이 언제 끝나는지 정합니다.</translation>
    </message>
    <message>
        <source>First to 50 points</source>
        <extracomment>kits/rounds/options.py</extracomment>
        <translation>50점 먼저 내기</translation>
    </message>
    <message>
        <source>How to play</source>
        <comment>title of a game&apos;s first lesson</comment>
        <extracomment>present/guide.py</extracomment>
        <translation>게임 방법</translation>
    </message>
    <message>
        <source>Flower cards</source>
        <comment>a kind of game</comment>
        <extracomment>present/listing.py</extracomment>
        <translation>화투</translation>
    </message>
    <message>
        <source>Modern classics</source>
        <comment>a kind of game</comment>
        <extracomment>present/listing.py</extracomment>
        <translation>현대 명작</translation>
    </message>
    <message>
        <source>Betting games</source>
        <comment>a kind of game</comment>
        <extracomment>present/listing.py</extracomment>
        <translation>베팅 게임</translation>
    </message>
    <message>
        <source>Easy</source>
        <comment>how hard a game is to learn</comment>
        <extracomment>present/listing.py</extracomment>
        <translation>쉬움</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>how hard a game is to learn</comment>
        <extracomment>present/listing.py</extracomment>
        <translation>보통</translation>
    </message>
    <message>
        <source>Demanding</source>
        <comment>how hard a game is to learn</comment>
        <extracomment>present/listing.py</extracomment>
        <translation>어려움</translation>
    </message>
    <message>
        <source>Not yet: follow the lesson in the side panel.</source>
        <extracomment>present/session/machine.py</extracomment>
        <translation>아직은 안 됩니다. 옆 패널의 레슨을 따라 하세요.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <extracomment>storage/disk.py</extracomment>
        <translation>디스크가 가득 찼습니다.</translation>
    </message>
    <message>
        <source>It is read-only, or permission is missing.</source>
        <extracomment>storage/disk.py</extracomment>
        <translation>읽기 전용이거나 권한이 없습니다.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <extracomment>storage/disk.py</extracomment>
        <translation>그런 파일이나 폴더가 없습니다.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <extracomment>storage/disk.py</extracomment>
        <translation>파일이 아니라 폴더입니다.</translation>
    </message>
    <message>
        <source>The system says: “{reason}”.</source>
        <extracomment>storage/disk.py</extracomment>
        <translation>시스템 메시지: ‘{reason}’.</translation>
    </message>
    <message>
        <source>Can&apos;t save to {file}. {cause}</source>
        <extracomment>storage/disk.py</extracomment>
        <translation>{file}에 저장할 수 없습니다. {cause}</translation>
    </message>
    <message>
        <source>Can&apos;t read {file}. {cause}</source>
        <extracomment>storage/disk.py</extracomment>
        <translation>{file} 파일을 읽을 수 없습니다. {cause}</translation>
    </message>
    <message>
        <source>A damaged file was set aside as {file}. {cause}</source>
        <extracomment>storage/disk.py</extracomment>
        <translation>손상된 파일을 {file} 이름으로 따로 보관했습니다. {cause}</translation>
    </message>
    <message>
        <source>It is larger than the limit of {limit} MB.</source>
        <extracomment>storage/documents.py</extracomment>
        <translation>크기 한도인 {limit}MB를 넘습니다.</translation>
    </message>
    <message>
        <source>It is nested more than {limit} levels deep.</source>
        <extracomment>storage/documents.py</extracomment>
        <translation>중첩이 {limit}단계를 넘습니다.</translation>
    </message>
    <message>
        <source>Line {line} isn&apos;t UTF-8 or UTF-16 text.</source>
        <extracomment>storage/documents.py</extracomment>
        <translation>{line}번째 줄이 UTF-8이나 UTF-16 텍스트가 아닙니다.</translation>
    </message>
    <message>
        <source>It is cut short at line {line}.</source>
        <extracomment>storage/documents.py</extracomment>
        <translation>{line}번째 줄에서 잘려 있습니다.</translation>
    </message>
    <message>
        <source>It isn&apos;t valid JSON at line {line}, column {column}.</source>
        <extracomment>storage/documents.py</extracomment>
        <translation>{line}번째 줄 {column}번째 칸이 올바른 JSON이 아닙니다.</translation>
    </message>
    <message>
        <source>It holds a number that is too long.</source>
        <extracomment>storage/documents.py</extracomment>
        <translation>너무 긴 숫자가 들어 있습니다.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <extracomment>club/puzzles.py</extracomment>
        <translation>내용이 비어 있습니다.</translation>
    </message>
    <message>
        <source>It isn&apos;t in a format that cardtable reads.</source>
        <extracomment>storage/documents.py</extracomment>
        <translation>cardtable이 읽을 수 있는 형식이 아닙니다.</translation>
    </message>
    <message>
        <source>Reading stopped after {limit} bad items.</source>
        <extracomment>storage/files.py</extracomment>
        <translation>잘못된 항목이 {limit}개 나와 읽기를 멈췄습니다.</translation>
    </message>
    <message>
        <source>This match is no longer there.</source>
        <extracomment>storage/library.py</extracomment>
        <translation>이 게임은 더 이상 없습니다.</translation>
    </message>
    <message>
        <source>Yaku in {game}</source>
        <extracomment>ui/pages/cards/atlas.py</extracomment>
        <translation>{game}의 족보</translation>
    </message>
    <message>
        <source>Card atlas</source>
        <extracomment>ui/pages/cards/atlas.py</extracomment>
        <translation>화투 도감</translation>
    </message>
    <message>
        <source>Not in this deck</source>
        <extracomment>ui/pages/cards/atlas.py</extracomment>
        <translation>이 패에는 없는 것</translation>
    </message>
    <message numerus="yes">
        <source>{n} players</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>
            <numerusform>{n}명</numerusform>
        </translation>
    </message>
    <message>
        <source>Players</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>플레이어</translation>
    </message>
    <message>
        <source>Score real cards</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>실물 패 점수 계산</translation>
    </message>
    <message>
        <source>Scores</source>
        <extracomment>kits/fishing/scorer.py</extracomment>
        <translation>점수</translation>
    </message>
    <message>
        <source>Clear</source>
        <comment>button: unselect all cards</comment>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>비우기</translation>
    </message>
    <message>
        <source>Before calls and multipliers.</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>선언과 배수를 적용하기 전입니다.</translation>
    </message>
    <message>
        <source>These cards score nothing yet.</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>아직 점수가 나지 않았습니다.</translation>
    </message>
    <message>
        <source>Click the cards that you captured.</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>먹은 패를 클릭하세요.</translation>
    </message>
    <message>
        <source>Card trainer</source>
        <extracomment>ui/pages/cards/trainer.py</extracomment>
        <translation>패 익히기</translation>
    </message>
    <message>
        <source>Answer</source>
        <extracomment>ui/pages/cards/trainer.py</extracomment>
        <translation>정답</translation>
    </message>
    <message>
        <source>Next card</source>
        <extracomment>ui/pages/cards/trainer.py</extracomment>
        <translation>다음 패</translation>
    </message>
    <message>
        <source>Learnt: {known} of {all}</source>
        <extracomment>ui/pages/cards/trainer.py</extracomment>
        <translation>익힌 패: {known}/{all}</translation>
    </message>
    <message>
        <source>Click an answer or press its number. Cards that you miss come back soon.</source>
        <extracomment>ui/pages/cards/trainer.py</extracomment>
        <translation>답을 클릭하거나 번호를 누르세요. 틀린 패는 곧 다시 나옵니다.</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>ui/pages/cards/trainer.py</extracomment>
        <translation>정답!</translation>
    </message>
    <message>
        <source>Not quite. The answer is: {answer}</source>
        <extracomment>ui/pages/cards/trainer.py</extracomment>
        <translation>아쉽네요. 정답: {answer}</translation>
    </message>
    <message>
        <source>No such matches yet.</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>해당하는 게임이 아직 없습니다.</translation>
    </message>
    <message>
        <source>Matches</source>
        <extracomment>club/standing.py</extracomment>
        <translation>게임 수</translation>
    </message>
    <message>
        <source>Wins</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>승리</translation>
    </message>
    <message>
        <source>Average</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>평균</translation>
    </message>
    <message>
        <source>Best</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>최고</translation>
    </message>
    <message>
        <source>Spread of scores</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>점수 분포</translation>
    </message>
    <message numerus="yes">
        <source>Averaged over the last {n} matches</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>
            <numerusform>최근 {n}게임 평균</numerusform>
        </translation>
    </message>
    <message>
        <source>Results over time</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>성적 추이</translation>
    </message>
    <message>
        <source>People</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>사람</translation>
    </message>
    <message numerus="yes">
        <source>{mean} in {n} matches</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>
            <numerusform>{n}게임 평균 {mean}</numerusform>
        </translation>
    </message>
    <message>
        <source>Wins: {wins} of {all}</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>{all}전 {wins}승</translation>
    </message>
    <message>
        <source>With each level</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>함께한 레벨별</translation>
    </message>
    <message>
        <source>Against each level</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>상대 레벨별</translation>
    </message>
    <message>
        <source>Yaku collected: {found} of {all}</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>모은 족보: {found}/{all}</translation>
    </message>
    <message>
        <source>Date</source>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>날짜</translation>
    </message>
    <message>
        <source>Played with</source>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>함께한 사람</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>점수</translation>
    </message>
    <message>
        <source>Result</source>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>결과</translation>
    </message>
    <message>
        <source>Win</source>
        <comment>a match&apos;s result</comment>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>승</translation>
    </message>
    <message>
        <source>Loss</source>
        <comment>a match&apos;s result</comment>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>패</translation>
    </message>
    <message>
        <source>Tie</source>
        <comment>a match&apos;s result</comment>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>무</translation>
    </message>
    <message>
        <source>Finished</source>
        <comment>a match&apos;s result</comment>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>완료</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <comment>a match&apos;s result</comment>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>중단</translation>
    </message>
    <message>
        <source>{result}, assisted</source>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>{result}(도움 받음)</translation>
    </message>
    <message>
        <source>Bots only</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>봇끼리</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>플레이어</translation>
    </message>
    <message>
        <source>There is a better move. Try again.</source>
        <extracomment>present/session/machine.py</extracomment>
        <translation>더 좋은 수가 있습니다. 다시 해 보세요.</translation>
    </message>
    <message>
        <source>Purse: {counters}</source>
        <extracomment>ui/pages/club/ladder.py</extracomment>
        <translation>보유 칩: {counters}</translation>
    </message>
    <message numerus="yes">
        <source>{n} stars</source>
        <extracomment>ui/pages/club/ladder.py</extracomment>
        <translation>
            <numerusform>별 {n}개</numerusform>
        </translation>
    </message>
    <message>
        <source>Play with {name}</source>
        <extracomment>ui/pages/club/ladder.py</extracomment>
        <translation>{name:~과;와} 한판</translation>
    </message>
    <message>
        <source>Rating: {rating}</source>
        <extracomment>ui/pages/club/ladder.py</extracomment>
        <translation>레이팅: {rating}</translation>
    </message>
    <message>
        <source>Album</source>
        <extracomment>ui/pages/club/ladder.py</extracomment>
        <translation>앨범</translation>
    </message>
    <message>
        <source>Deals and puzzles</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>도전과 퍼즐</translation>
    </message>
    <message>
        <source>Your record</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>내 기록</translation>
    </message>
    <message>
        <source>The cast</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>등장인물</translation>
    </message>
    <message>
        <source>Change the name or picture</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>이름이나 그림 바꾸기</translation>
    </message>
    <message>
        <source>Club</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>클럽</translation>
    </message>
    <message>
        <source>Picture</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>그림</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>완료</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>결과 복사</translation>
    </message>
    <message>
        <source>Deal of the day</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>오늘의 패</translation>
    </message>
    <message>
        <source>Play today&apos;s deal</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>오늘의 패 도전</translation>
    </message>
    <message>
        <source>The same cards for everybody. Your first try without help counts, against what the expert makes of them.</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>모두가 같은 패로 합니다. 도움 없이 한 첫 도전을, 같은 패로 고수가 낸 성적과 비교합니다.</translation>
    </message>
    <message>
        <source>Solve a puzzle</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>퍼즐 풀기</translation>
    </message>
    <message>
        <source>Solved: {solved} of {total}</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>푼 퍼즐: {solved}/{total}</translation>
    </message>
    <message>
        <source>Blunders that a review finds in your matches come back here. Waiting: {count}</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>복기에서 찾은 악수가 여기에 다시 나옵니다. 남은 문제: {count}</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>퍼즐</translation>
    </message>
    <message>
        <source>Deal code</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>패 코드</translation>
    </message>
    <message>
        <source>A finished match&apos;s review has its code. Whoever enters it here gets the same cards.</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>코드는 끝난 게임의 복기 화면에 있습니다. 여기에 입력하면 누구나 같은 패를 받습니다.</translation>
    </message>
    <message>
        <source>A friend&apos;s deal</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>친구의 패</translation>
    </message>
    <message>
        <source>Not played</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>도전 전</translation>
    </message>
    <message>
        <source>You scored {score}. Par is {par}.</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>내 점수는 {score}점, 기준 점수는 {par}점입니다.</translation>
    </message>
    <message>
        <source>You scored {score}. The expert is trying the same cards…</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>내 점수는 {score}점입니다. 고수가 같은 패로 해 보는 중…</translation>
    </message>
    <message>
        <source>{name} {number}</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>{name} {number}</translation>
    </message>
    <message>
        <source>All games</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>모든 게임</translation>
    </message>
    <message>
        <source>History</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>전적</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>button: watch a match again</comment>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>다시 보기</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Unassisted: {count}</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>도움 없이: {count}</translation>
    </message>
    <message>
        <source>Assisted: {count}</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>도움 받음: {count}</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>게임 고르기</translation>
    </message>
    <message>
        <source>No finished matches yet</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>아직 끝낸 게임이 없습니다</translation>
    </message>
    <message>
        <source>Your results, replays and yaku will gather here.</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>결과와 다시 보기, 족보가 여기에 쌓입니다.</translation>
    </message>
    <message>
        <source>It can&apos;t be brought back.</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>되돌릴 수 없습니다.</translation>
    </message>
    <message>
        <source>Delete this match?</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>이 게임을 삭제할까요?</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>ui/pages/home/page.py</extracomment>
        <translation>언어</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <extracomment>ui/pages/home/page.py</extracomment>
        <translation>파일 열기…</translation>
    </message>
    <message>
        <source>Settings</source>
        <extracomment>ui/pages/home/page.py</extracomment>
        <translation>설정</translation>
    </message>
    <message>
        <source>About</source>
        <extracomment>ui/pages/home/page.py</extracomment>
        <translation>정보</translation>
    </message>
    <message>
        <source>Show more</source>
        <extracomment>ui/pages/home/page.py</extracomment>
        <translation>더 보기</translation>
    </message>
    <message>
        <source>Continue a match</source>
        <extracomment>ui/pages/home/page.py</extracomment>
        <translation>이어 하기</translation>
    </message>
    <message>
        <source>Next challenge</source>
        <extracomment>ui/pages/home/shelves.py</extracomment>
        <translation>다음 도전</translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>하우스 룰</translation>
    </message>
    <message>
        <source>Move over the table; down from the bottom reaches the buttons</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>테이블 위를 이동합니다. 맨 아래에서 더 내려가면 버튼으로 갑니다</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>방향 키</translation>
    </message>
    <message>
        <source>Pick up a card from your hand, counted from the left</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>왼쪽부터 센 번호의 카드를 집습니다</translation>
    </message>
    <message>
        <source>Digit keys</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>숫자 키</translation>
    </message>
    <message>
        <source>Pick up a card, put it down, or press a button</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>카드를 집거나 내려놓고, 버튼을 누릅니다</translation>
    </message>
    <message>
        <source>Put a card back; in pass-and-play, hide your cards</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>카드를 되돌려 놓습니다. 한 컴퓨터로 번갈아 할 때는 내 카드를 가립니다</translation>
    </message>
    <message>
        <source>Enlarge a card or pile, or write a note</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>카드나 더미를 확대하거나 메모를 씁니다</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>훈수</translation>
    </message>
    <message>
        <source>What about this one?</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>이 수는 어때요?</translation>
    </message>
    <message>
        <source>With a screen reader: the last turn, your hand, the table, the scores</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>화면 낭독기 사용 시: 지난 차례, 내 손패, 테이블, 점수</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>무르기</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>다시 실행</translation>
    </message>
    <message>
        <source>Menu</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>메뉴</translation>
    </message>
    <message>
        <source>Save as…</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>다른 이름으로 저장…</translation>
    </message>
    <message>
        <source>Go to the next panel or control</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>다음 패널이나 항목으로 이동</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Full screen</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>전체 화면</translation>
    </message>
    <message>
        <source>Step through a replay</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>다시 보기를 한 수씩 넘기기</translation>
    </message>
    <message>
        <source>Play or pause a replay</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>다시 보기 재생 또는 일시 정지</translation>
    </message>
    <message>
        <source>Answer in the trainer, or sort the history by a column</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>패 익히기에서 답하거나 전적을 열 기준으로 정렬</translation>
    </message>
    <message>
        <source>Drag a card to where it goes, or click the card and then the place.</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>카드를 놓을 곳으로 끌거나, 카드와 놓을 곳을 차례로 클릭하세요.</translation>
    </message>
    <message>
        <source>Right-click a card, or hold a finger on it, to enlarge it or write a note.</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>카드를 오른쪽 클릭하거나 길게 누르면 확대하거나 메모를 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>단축키</translation>
    </message>
    <message>
        <source>At the table</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>테이블에서</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>어디서나</translation>
    </message>
    <message>
        <source>Mouse and touch</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>마우스와 터치</translation>
    </message>
    <message>
        <source>Version</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>버전</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It never uses the network.</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>MIT 라이선스의 자유 소프트웨어입니다. 네트워크는 전혀 쓰지 않습니다.</translation>
    </message>
    <message>
        <source>Your matches and settings are kept in this folder:</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>게임과 설정은 이 폴더에 저장됩니다:</translation>
    </message>
    <message>
        <source>Hanabi was designed by Antoine Bauza, and Bohnanza by Uwe Rosenberg. This project is not affiliated with them or their publishers.</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>하나비는 앙투안 보자, 보난자는 우베 로젠베르크가 만들었습니다. 이 프로젝트는 두 작가나 출판사와 관련이 없습니다.</translation>
    </message>
    <message>
        <source>The translations are made by a language model.</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>번역은 언어 모델이 했습니다.</translation>
    </message>
    <message>
        <source>Made with Qt and PySide6, which are used under the GNU LGPL, version 3.</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>Qt와 PySide6으로 만들었으며, GNU LGPL 버전 3에 따라 사용합니다.</translation>
    </message>
    <message>
        <source>Licences</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>라이선스</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>the playing surface</comment>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>테이블</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>여기서부터 이어 하기</translation>
    </message>
    <message>
        <source>Seen by {name}</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>{name} 시점</translation>
    </message>
    <message>
        <source>All cards open</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>모든 패 공개</translation>
    </message>
    <message>
        <source>Point of view</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>시점</translation>
    </message>
    <message>
        <source>Notes</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>메모</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>button: look back over a match</comment>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>복기</translation>
    </message>
    <message>
        <source>Play this deal again</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>같은 패로 다시 하기</translation>
    </message>
    <message>
        <source>Copy the deal&apos;s code</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>패 코드 복사</translation>
    </message>
    <message>
        <source>Export for {site}…</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>{site}용으로 내보내기…</translation>
    </message>
    <message>
        <source>Move {number} of {all}</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>{number}/{all}수</translation>
    </message>
    <message>
        <source>Before move {number}</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>{number}수 직전</translation>
    </message>
    <message>
        <source>No notes on these cards.</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>이 카드에는 메모가 없습니다.</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>계속</translation>
    </message>
    <message>
        <source>Your seat</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>내 자리</translation>
    </message>
    <message>
        <source>This starts a new match, which counts as assisted.</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>새 게임이 시작되며, 도움 받은 게임으로 기록됩니다.</translation>
    </message>
    <message>
        <source>Start the match</source>
        <extracomment>ui/pages/club/ladder.py</extracomment>
        <translation>게임 시작</translation>
    </message>
    <message>
        <source>Costliest decisions</source>
        <extracomment>ui/pages/replay/reviewing.py</extracomment>
        <translation>가장 아쉬운 수</translation>
    </message>
    <message>
        <source>Expected score</source>
        <extracomment>ui/pages/replay/reviewing.py</extracomment>
        <translation>예상 점수</translation>
    </message>
    <message>
        <source>Chance of winning: {name}</source>
        <extracomment>ui/pages/replay/reviewing.py</extracomment>
        <translation>{name}의 승률</translation>
    </message>
    <message>
        <source>Moves judged: {done} of {all}</source>
        <extracomment>ui/pages/replay/reviewing.py</extracomment>
        <translation>분석한 수: {done}/{all}</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>grade of a move</comment>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>최선</translation>
    </message>
    <message>
        <source>Fine</source>
        <comment>grade of a move</comment>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>무난</translation>
    </message>
    <message>
        <source>Slip</source>
        <comment>grade of a move</comment>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>실수</translation>
    </message>
    <message>
        <source>Blunder</source>
        <comment>grade of a move</comment>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>악수</translation>
    </message>
    <message>
        <source>Luck of the deal</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>첫 패 운</translation>
    </message>
    <message>
        <source>Luck of the draw</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>뒷패 운</translation>
    </message>
    <message>
        <source>Another player&apos;s move</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>다른 사람의 수</translation>
    </message>
    <message>
        <source>Own move</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>나의 수</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>정확도</translation>
    </message>
    <message>
        <source>No clear mistakes: no move was measurably worse than the expert&apos;s.</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>뚜렷한 실수가 없습니다. 고수보다 눈에 띄게 못한 수가 없었습니다.</translation>
    </message>
    <message>
        <source>Move {number}: {name}</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>{number}수: {name}</translation>
    </message>
    <message>
        <source>Played: {move}</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>둔 수: {move}</translation>
    </message>
    <message>
        <source>Better: {move}</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>더 좋은 수: {move}</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>다시 해 보기</translation>
    </message>
    <message>
        <source>Well found</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>묘수</translation>
    </message>
    <message>
        <source>Turning points</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>승부처</translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>the log of moves</comment>
        <extracomment>ui/pages/replay/transport.py</extracomment>
        <translation>진행 기록</translation>
    </message>
    <message>
        <source>To the start</source>
        <extracomment>ui/pages/replay/transport.py</extracomment>
        <translation>처음으로</translation>
    </message>
    <message>
        <source>Previous move</source>
        <extracomment>ui/pages/replay/transport.py</extracomment>
        <translation>이전 수</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>ui/pages/replay/transport.py</extracomment>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Next move</source>
        <extracomment>ui/pages/replay/transport.py</extracomment>
        <translation>다음 수</translation>
    </message>
    <message>
        <source>To the end</source>
        <extracomment>ui/pages/replay/transport.py</extracomment>
        <translation>끝으로</translation>
    </message>
    <message>
        <source>General</source>
        <extracomment>ui/pages/settings.py</extracomment>
        <translation>일반</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <extracomment>ui/pages/setup/page.py</extracomment>
        <translation>레슨 시작</translation>
    </message>
    <message>
        <source>New to this game? Learn it at the table in a few minutes.</source>
        <extracomment>ui/pages/setup/page.py</extracomment>
        <translation>처음이신가요? 직접 해 보며 몇 분이면 배울 수 있습니다.</translation>
    </message>
    <message>
        <source>Person</source>
        <extracomment>ui/pages/setup/page.py</extracomment>
        <translation>사람</translation>
    </message>
    <message>
        <source>Bot: {level}</source>
        <extracomment>ui/pages/setup/page.py</extracomment>
        <translation>봇: {level}</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>이름</translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <extracomment>ui/pages/cards/counter_evening.py</extracomment>
        <translation>플레이어 {number}의 이름</translation>
    </message>
    <message>
        <source>Remove this player</source>
        <extracomment>ui/pages/setup/page.py</extracomment>
        <translation>이 플레이어 빼기</translation>
    </message>
    <message>
        <source>Add a player</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>플레이어 추가</translation>
    </message>
    <message>
        <source>Drawn by lot</source>
        <extracomment>ui/pages/setup/page.py</extracomment>
        <translation>추첨</translation>
    </message>
    <message>
        <source>Each in turn</source>
        <extracomment>ui/pages/setup/page.py</extracomment>
        <translation>돌아가며</translation>
    </message>
    <message>
        <source>Who starts</source>
        <extracomment>ui/pages/setup/page.py</extracomment>
        <translation>먼저 할 사람</translation>
    </message>
    <message numerus="yes">
        <source>House rules: {n} changed</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>
            <numerusform>하우스 룰: {n}개 변경</numerusform>
        </translation>
    </message>
    <message>
        <source>Reset the house rules</source>
        <extracomment>ui/pages/setup/page.py</extracomment>
        <translation>하우스 룰 초기화</translation>
    </message>
    <message numerus="yes">
        <source>This evening: {n} matches</source>
        <extracomment>ui/services/evening.py</extracomment>
        <translation>
            <numerusform>오늘 모임: {n}게임</numerusform>
        </translation>
    </message>
    <message>
        <source>Best score</source>
        <extracomment>club/standing.py</extracomment>
        <translation>최고 점수</translation>
    </message>
    <message numerus="yes">
        <source>{n} wins, total {total}</source>
        <extracomment>ui/services/evening.py</extracomment>
        <translation>
            <numerusform>{n}승, 총점 {total}</numerusform>
        </translation>
    </message>
    <message>
        <source>All files</source>
        <extracomment>ui/services/files.py</extracomment>
        <translation>모든 파일</translation>
    </message>
    <message>
        <source>That file shows every hidden card, so this match now counts as assisted.</source>
        <extracomment>ui/services/files.py</extracomment>
        <translation>그 파일에는 숨은 패가 모두 드러나므로, 이 게임은 도움 받은 게임으로 기록됩니다.</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <extracomment>ui/services/files.py</extracomment>
        <translation>다른 곳에 저장…</translation>
    </message>
    <message>
        <source>Only the first {count} games of this file are listed.</source>
        <extracomment>ui/services/files.py</extracomment>
        <translation>이 파일의 처음 {count}개 게임만 표시합니다.</translation>
    </message>
    <message>
        <source>Which game of this file?</source>
        <extracomment>ui/services/files.py</extracomment>
        <translation>이 파일의 어느 게임을 열까요?</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>열기</translation>
    </message>
    <message>
        <source>It isn&apos;t a link to a game that cardtable reads.</source>
        <extracomment>storage/files.py</extracomment>
        <translation>cardtable이 읽을 수 있는 게임 링크가 아닙니다.</translation>
    </message>
    <message>
        <source>Piles</source>
        <comment>of captured cards</comment>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>먹은 패</translation>
    </message>
    <message>
        <source>Evening</source>
        <comment>its score</comment>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>오늘 점수</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>이 규칙 쓰기</translation>
    </message>
    <message>
        <source>Crib sheet…</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>요약표…</translation>
    </message>
    <message>
        <source>Add all the other cards</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>나머지 패 모두 넣기</translation>
    </message>
    <message>
        <source>Add to the evening&apos;s score</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>오늘 점수에 더하기</translation>
    </message>
    <message>
        <source>New evening</source>
        <extracomment>ui/pages/cards/counter_evening.py</extracomment>
        <translation>새 모임</translation>
    </message>
    <message>
        <source>The evening&apos;s score will be erased. The names stay.</source>
        <extracomment>ui/pages/cards/counter_evening.py</extracomment>
        <translation>오늘 점수가 지워집니다. 이름은 남습니다.</translation>
    </message>
    <message>
        <source>Take back the last round</source>
        <extracomment>ui/pages/cards/counter_evening.py</extracomment>
        <translation>마지막 판 취소</translation>
    </message>
    <message>
        <source>{payer} pays {payee}</source>
        <extracomment>ui/pages/cards/counter_round.py</extracomment>
        <translation>{payer:~이;가} {payee}에게</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>button: start a match</comment>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>게임 시작</translation>
    </message>
    <message>
        <source>Copied: {code}</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>복사됨: {code}</translation>
    </message>
    <message>
        <source>Turned off</source>
        <extracomment>ui/pages/setup/differences.py</extracomment>
        <translation>끈 규칙</translation>
    </message>
    <message>
        <source>Different from the standard rules</source>
        <extracomment>ui/pages/setup/differences.py</extracomment>
        <translation>기본 규칙과 다른 점</translation>
    </message>
    <message>
        <source>Play better</source>
        <extracomment>ui/pages/setup/lessons.py</extracomment>
        <translation>실력 키우기</translation>
    </message>
    <message>
        <source>The link is copied.</source>
        <extracomment>ui/services/files.py</extracomment>
        <translation>링크를 복사했습니다.</translation>
    </message>
    <message>
        <source>The link is copied. It shows every hidden card, so this match now counts as assisted.</source>
        <extracomment>ui/services/files.py</extracomment>
        <translation>링크를 복사했습니다. 숨은 패가 모두 드러나므로, 이 게임은 도움 받은 게임으로 기록됩니다.</translation>
    </message>
    <message>
        <source>Move {number} is against the rules. {reason}</source>
        <extracomment>ui/services/files.py</extracomment>
        <translation>{number}번째 수가 규칙에 어긋납니다. {reason}</translation>
    </message>
    <message>
        <source>Theme</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>테마</translation>
    </message>
    <message>
        <source>The colours of pages and panels.</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>페이지와 패널의 색입니다.</translation>
    </message>
    <message>
        <source>Like the system</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>시스템 설정대로</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>밝게</translation>
    </message>
    <message>
        <source>Dark</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>어둡게</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>속도</translation>
    </message>
    <message>
        <source>How fast cards move and bots play.</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>카드가 움직이고 봇이 두는 속도입니다.</translation>
    </message>
    <message>
        <source>Slow</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>느리게</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>보통</translation>
    </message>
    <message>
        <source>Fast</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>빠르게</translation>
    </message>
    <message>
        <source>Instant</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>즉시</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>동작 줄이기</translation>
    </message>
    <message>
        <source>Cards change place without gliding.</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>카드가 미끄러지지 않고 바로 옮겨집니다.</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>소리</translation>
    </message>
    <message>
        <source>Quiet sounds for placing, capturing and scoring.</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>패를 내고, 먹고, 점수가 날 때 작은 소리가 납니다.</translation>
    </message>
    <message>
        <source>Volume</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>음량</translation>
    </message>
    <message>
        <source>From 1, the quietest, to 10.</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>가장 작은 1부터 10까지입니다.</translation>
    </message>
    <message>
        <source>Table talk</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>캐릭터 대사</translation>
    </message>
    <message>
        <source>Characters say a word now and then.</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>캐릭터가 가끔 한마디씩 합니다.</translation>
    </message>
    <message>
        <source>Bots explain themselves</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>봇의 해설</translation>
    </message>
    <message>
        <source>Show every bot&apos;s reason in the log.</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>봇이 그 수를 둔 이유를 기록에 모두 표시합니다.</translation>
    </message>
    <message>
        <source>{problem} Play goes on, and saving is tried again after each move.</source>
        <extracomment>ui/services/saves.py</extracomment>
        <translation>{problem} 게임은 계속되며, 수를 둘 때마다 저장을 다시 시도합니다.</translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>ui/shell/crash.py</extracomment>
        <translation>자세히</translation>
    </message>
    <message>
        <source>Your match is saved, and you can continue it from the home page. The details are also in {file}.</source>
        <extracomment>ui/shell/crash.py</extracomment>
        <translation>게임은 저장되었으며 홈에서 이어 할 수 있습니다. 자세한 내용은 {file}에도 있습니다.</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <extracomment>ui/shell/crash.py</extracomment>
        <translation>문제가 발생했습니다</translation>
    </message>
    <message>
        <source>Copy the details</source>
        <extracomment>ui/shell/crash.py</extracomment>
        <translation>자세한 내용 복사</translation>
    </message>
    <message numerus="yes">
        <source>{n} matches are not saved</source>
        <extracomment>ui/shell/window.py</extracomment>
        <translation>
            <numerusform>게임 {n}개가 저장되지 않았습니다</numerusform>
        </translation>
    </message>
    <message>
        <source>The data folder can&apos;t be written. Choose another folder, and open the file there later.</source>
        <extracomment>ui/shell/window.py</extracomment>
        <translation>데이터 폴더에 쓸 수 없습니다. 다른 폴더를 고르고, 나중에 그곳의 파일을 여세요.</translation>
    </message>
    <message>
        <source>Quit without saving</source>
        <extracomment>ui/shell/window.py</extracomment>
        <translation>저장하지 않고 종료</translation>
    </message>
    <message>
        <source>Lesson: step {number} of {count}</source>
        <extracomment>ui/table/callout.py</extracomment>
        <translation>레슨: {number}/{count}단계</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <extracomment>ui/table/callout.py</extracomment>
        <translation>퍼즐</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>step of a lesson</comment>
        <extracomment>ui/table/callout.py</extracomment>
        <translation>다음</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <extracomment>ui/table/callout.py</extracomment>
        <translation>생각 중…</translation>
    </message>
    <message>
        <source>{player} scores</source>
        <extracomment>ui/table/count.py</extracomment>
        <translation>{player} 득점</translation>
    </message>
    <message>
        <source>{payer} pays {player}</source>
        <extracomment>ui/table/count.py</extracomment>
        <translation>{payer:~이;가} {player}에게</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>ui/table/log.py</extracomment>
        <translation>왜?</translation>
    </message>
    <message>
        <source>target</source>
        <comment>state of a card, read aloud</comment>
        <extracomment>ui/table/model.py</extracomment>
        <translation>놓을 곳</translation>
    </message>
    <message>
        <source>selected</source>
        <comment>state of a card, read aloud</comment>
        <extracomment>ui/table/model.py</extracomment>
        <translation>선택됨</translation>
    </message>
    <message>
        <source>dimmed</source>
        <comment>state of a card, read aloud</comment>
        <extracomment>ui/table/model.py</extracomment>
        <translation>흐리게 표시됨</translation>
    </message>
    <message>
        <source>available</source>
        <comment>state of a card, read aloud</comment>
        <extracomment>ui/table/model.py</extracomment>
        <translation>선택 가능</translation>
    </message>
    <message>
        <source>suggested</source>
        <comment>state of a card, read aloud</comment>
        <extracomment>ui/table/model.py</extracomment>
        <translation>추천</translation>
    </message>
    <message>
        <source>Now only {name} may look</source>
        <extracomment>ui/table/overlays.py</extracomment>
        <translation>이제 {name}만 보세요</translation>
    </message>
    <message>
        <source>I am {name}: show the cards</source>
        <extracomment>ui/table/overlays.py</extracomment>
        <translation>{name}입니다. 패 보기</translation>
    </message>
    <message>
        <source>Since your last turn</source>
        <extracomment>ui/table/overlays.py</extracomment>
        <translation>지난 차례 이후</translation>
    </message>
    <message>
        <source>The best moment</source>
        <extracomment>ui/table/overlays.py</extracomment>
        <translation>최고의 순간</translation>
    </message>
    <message>
        <source>Look at the table</source>
        <extracomment>ui/table/overlays.py</extracomment>
        <translation>테이블 보기</translation>
    </message>
    <message>
        <source>Your private note</source>
        <extracomment>ui/table/overlays.py</extracomment>
        <translation>나만 보는 메모</translation>
    </message>
    <message>
        <source>Show the result</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>결과 보기</translation>
    </message>
    <message>
        <source>Hide my cards</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>내 패 가리기</translation>
    </message>
    <message>
        <source>Dealing…</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>패 돌리는 중…</translation>
    </message>
    <message>
        <source>Question</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>질문</translation>
    </message>
    <message>
        <source>Click or press a key to hurry.</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>클릭하거나 키를 누르면 빨리 넘어갑니다.</translation>
    </message>
    <message>
        <source>The cards are hidden.</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>패를 가렸습니다.</translation>
    </message>
    <message>
        <source>Read the lesson in the side panel.</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>옆 패널의 레슨을 읽으세요.</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>ui/pages/home/page.py</extracomment>
        <translation>홈</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>ui/table/interlude.py</extracomment>
        <translation>한 번 더</translation>
    </message>
    <message>
        <source>Nobody scored.</source>
        <extracomment>ui/table/panels.py</extracomment>
        <translation>아무도 점수를 얻지 못했습니다.</translation>
    </message>
    <message>
        <source>Show earlier moves</source>
        <extracomment>ui/table/panels.py</extracomment>
        <translation>이전 수 보기</translation>
    </message>
    <message>
        <source>Skip the lesson</source>
        <extracomment>ui/table/toolbar.py</extracomment>
        <translation>레슨 건너뛰기</translation>
    </message>
    <message>
        <source>New match</source>
        <extracomment>ui/table/toolbar.py</extracomment>
        <translation>새 게임</translation>
    </message>
    <message>
        <source>Copy as a link</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>링크로 복사</translation>
    </message>
    <message>
        <source>Mute</source>
        <extracomment>ui/table/toolbar.py</extracomment>
        <translation>소리 끄기</translation>
    </message>
    <message>
        <source>Turn sound on</source>
        <extracomment>ui/table/toolbar.py</extracomment>
        <translation>소리 켜기</translation>
    </message>
    <message>
        <source>Novice</source>
        <comment>a bot&apos;s level, and its name at the table</comment>
        <extracomment>ui/widgets/seats.py</extracomment>
        <translation>초보</translation>
    </message>
    <message>
        <source>Regular</source>
        <comment>a bot&apos;s level, and its name at the table</comment>
        <extracomment>ui/widgets/seats.py</extracomment>
        <translation>중수</translation>
    </message>
    <message>
        <source>Expert</source>
        <comment>a bot&apos;s level, and its name at the table</comment>
        <extracomment>ui/widgets/seats.py</extracomment>
        <translation>고수</translation>
    </message>
    <message>
        <source>Greedy</source>
        <comment>a bot&apos;s level, and its name at the table</comment>
        <extracomment>ui/widgets/seats.py</extracomment>
        <translation>욕심쟁이</translation>
    </message>
    <message>
        <source>Trader</source>
        <comment>a bot&apos;s level, and its name at the table</comment>
        <extracomment>ui/widgets/seats.py</extracomment>
        <translation>장사꾼</translation>
    </message>
    <message>
        <source>Random</source>
        <comment>a bot&apos;s level, and its name at the table</comment>
        <extracomment>ui/widgets/seats.py</extracomment>
        <translation>무작위</translation>
    </message>
    <message>
        <source>{low}–{high} players</source>
        <extracomment>ui/widgets/tiles.py</extracomment>
        <translation>{low}~{high}명</translation>
    </message>
    <message>
        <source>Has no card left to play, and only flips.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>낼 손패가 없어 뒤집기만 합니다.</translation>
    </message>
    <message>
        <source>Shakes {flower}: a win this round counts double. It costs no turn, but shows the others three cards.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>{flower:~을;를} 흔듭니다. 이번 판을 이기면 두 배입니다. 차례는 쓰지 않지만 상대에게 세 장을 보여 줍니다.</translation>
    </message>
    <message>
        <source>Trades the joker for {points} points and a new card, and still has the turn.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>보너스패로 {points}점과 새 패 한 장을 받고, 이어서 칩니다.</translation>
    </message>
    <message>
        <source>Keeps the joker as {junk} junk, draws a new card, and still has the turn.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>보너스패를 피 {junk}장으로 가져오고, 한 장 받아 이어서 칩니다.</translation>
    </message>
    <message>
        <source>Keeps the joker as {junk} junk, and flips twice instead of playing a card.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>보너스패를 피 {junk}장으로 가져오고, 패를 내는 대신 두 번 뒤집습니다.</translation>
    </message>
    <message>
        <source>It also steals a junk card from each opponent who has one.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>피가 있는 상대에게서 한 장씩 뺏어 오기도 합니다.</translation>
    </message>
    <message>
        <source>Hides a whole month, and gives up a sure win to play for more.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>총통을 숨기고, 확실한 승리 대신 더 큰 점수를 노립니다.</translation>
    </message>
    <message>
        <source>Would rather not plant these beans.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>이 콩들은 심고 싶지 않습니다.</translation>
    </message>
    <message>
        <source>So far the hand is only {card}.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>지금 손패는 {card} 한 장뿐입니다.</translation>
    </message>
    <message>
        <source>The hand is “{hand}”.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>족보는 ‘{hand}’입니다.</translation>
    </message>
    <message>
        <source>Bets, to make weaker hands pay for staying in.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>더 약한 패가 공짜로 남지 못하게 베팅합니다.</translation>
    </message>
    <message>
        <source>Bets a middling hand: the others may fold, and if they call it can still win.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>중간 패로 베팅합니다. 남들이 죽을 수도 있고, 콜을 받아도 이길 수 있습니다.</translation>
    </message>
    <message>
        <source>Checks, which costs nothing and hides a good hand.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>체크합니다. 비용이 들지 않고 좋은 패를 숨길 수 있습니다.</translation>
    </message>
    <message>
        <source>Checks: the hand isn&apos;t strong, and staying in costs nothing.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>체크합니다. 센 패가 아니고, 남는 데 비용이 들지 않습니다.</translation>
    </message>
    <message>
        <source>Calls: the hand wins often enough for that price.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>콜합니다. 그 비용을 낼 만큼 승률이 됩니다.</translation>
    </message>
    <message>
        <source>Folds: the hand wins too seldom for that price.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>죽습니다. 그 비용을 내기에는 승률이 낮습니다.</translation>
    </message>
    <message>
        <source>There is little between calling and folding.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>콜과 다이에 큰 차이가 없습니다.</translation>
    </message>
    <message>
        <source>Calls although the odds fall short: always folding such a hand would reward bluffs.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>승률은 모자라지만 콜합니다. 이런 패로 늘 죽으면 뻥카가 통하게 됩니다.</translation>
    </message>
    <message>
        <source>Folds all the same: those odds are an estimate, and perfect play may give this hand up.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>그래도 죽습니다. 이 승률은 어림값이고, 최적의 전략도 이 패는 버릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Better than “{move}”, by {lead} points on average.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>‘{move}’보다 평균 {lead}점 이득입니다.</translation>
    </message>
    <message>
        <source>Playing on ends better than {sure:+} in {better:.0%} of the deals and worse in {worse:.0%}. On average it makes {mean:+} points.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>계속 치면 {sure:+}점보다 나을 확률이 {better:.0%}, 못할 확률이 {worse:.0%}입니다. 평균은 {mean:+}점입니다.</translation>
    </message>
    <message>
        <source>Giving {give} away is cheaper than planting them (coins: about {gain:+.1f}).</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>{give:~은;는} 심느니 그냥 주는 편이 낫습니다(금화 약 {gain:+.1f}).</translation>
    </message>
    <message>
        <source>Has a use for {get}, and they cost nothing (coins: about {gain:+.1f}).</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>{get:~은;는} 쓸모가 있고 공짜입니다(금화 약 {gain:+.1f}).</translation>
    </message>
</context>
</TS>
