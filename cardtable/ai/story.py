"""A reviewed match in a sentence or two: the result, what the cards did, and who played better."""

from cardtable.ai.judging import NOISE
from cardtable.ai.review import Review, Split
from cardtable.core.message import Message, Player, sentences

_SHARE = 0.2
"""A part of the result is worth a word if it is this share of the largest."""
_MOST = 3
"""Sentences."""
_LEAST_LUCK = 1.5
"""Less would be told as a single point, which decides nothing."""
_TEAM_LUCK = 2
"""Less luck than this, against the way that a team's game went, explains nothing."""


def story(review: Review) -> Message | None:
    """Once the review is complete."""
    if (split := review.split()) is None or review.course is None:
        return None
    match, doubt = review.match, max(1.0, NOISE * review.course.luck_error)
    least = max(0.5, _SHARE * max(map(abs, (split.result - split.par, split.luck, split.skill))))
    cost = round(-split.skill) if review.mistakes() and -split.skill > least else 0
    team, who = match.game.cooperative, None if review.reader == review.seat else Player(review.seat)
    luck, cards = round(split.luck), []
    # Luck that is large, but may be nothing but the error of its estimate, is neither called even nor blamed.
    if abs(split.luck) > max(least, _LEAST_LUCK) and abs(split.luck) >= NOISE * review.course.luck_error / 2:
        cards = [_team_luck(luck) if team else _luck(luck, who)]
    else:
        luck = 0
        if not round(split.luck) or abs(split.luck) <= min(least / 2, doubt):
            cards = [_team_luck(0) if team else _luck(0, who)]
    if match.abandoned:
        return sentences(Message("The match was stopped before its end."), *cards)
    if team:
        ending = review.coach.cut_short(match.state)
        if ending:
            # The luck goes untold, so the cost must not count it: par and luck together can pass the top score.
            cost = min(cost, max(0, round(split.par) - round(split.result)))
        if not cost and luck * (split.result - split.par) < 0 and abs(luck) < _TEAM_LUCK:
            cards = []
        return sentences(_team_result(split), *([ending] if ending else cards), *_team_play(review, cost))
    standing, result = match.standing(), round(split.result)
    duel = (standing.sides or len(match.seats)) == 2
    # Bad luck excuses a defeat only if it is as large.
    telling = abs(luck) >= abs(result) / (1 if result < 0 and luck < 0 else 2)
    if duel and who is None and result and telling:
        opening = [_your_result_and_luck(result, luck)]
    else:
        opening = [_margin(result, who) if duel else _place(review, result, who), *cards]
    play = _play(review, split, cost, doubt, who, luck_told=bool(cards))
    # The sum beside the story has the rest, which is worth a fourth sentence only if it outweighs one's own choices.
    return sentences(*[*opening, *play][: None if abs(split.others) > cost else _MOST])


def _your_result_and_luck(result: int, luck: int) -> Message:
    margin, cards = abs(result), abs(luck)
    if result > 0 and luck > 0:
        return Message("You won by {margin}, and good luck was worth {luck} to you.", margin=margin, luck=cards)
    if result > 0:
        return Message("You won by {margin}, although bad luck cost you {luck}.", margin=margin, luck=cards)
    if luck > 0:
        return Message("You lost by {margin}, although good luck was worth {luck} to you.", margin=margin, luck=cards)
    return Message("You lost by {margin}, but bad luck cost you {luck}.", margin=margin, luck=cards)


def _margin(result: int, who: Player | None) -> Message:
    if not result:
        return Message("The match ended level.")
    if who is None:
        if result > 0:
            return Message("You won by {margin}.", margin=result)
        return Message("You lost by {margin}.", margin=-result)
    if result > 0:
        return Message("{player} won by {margin}.", player=who, margin=result)
    return Message("{player} lost by {margin}.", player=who, margin=-result)


def _place(review: Review, result: int, who: Player | None) -> Message:
    """Among several players, being above the average does not say who won."""
    standing = review.match.standing()
    winners = standing.winners
    if who is not None or len(winners) != 1:
        return _lead(result, who)
    if review.seat not in winners and standing.scores[review.seat] == standing.scores[winners[0]]:
        return Message("You shared the top score, but {winner} won on the tie-break.", winner=Player(winners[0]))
    if result < 0 and review.seat not in winners:
        return Message(
            "{winner} won, and you finished {margin} below the others' average.",
            winner=Player(winners[0]),
            margin=-result,
        )
    if result <= 0:
        return _lead(result, who)
    if review.seat in winners:
        return Message("You won, and finished {margin} above the others' average.", margin=result)
    return Message(
        "{winner} won, though you finished {margin} above the others' average.",
        winner=Player(winners[0]),
        margin=result,
    )


def _lead(result: int, who: Player | None) -> Message:
    if who is None:
        if result > 0:
            return Message("You finished {margin} above the others' average.", margin=result)
        if result < 0:
            return Message("You finished {margin} below the others' average.", margin=-result)
        return Message("You finished level with the others' average.")
    if result > 0:
        return Message("{player} finished {margin} above the others' average.", player=who, margin=result)
    if result < 0:
        return Message("{player} finished {margin} below the others' average.", player=who, margin=-result)
    return Message("{player} finished level with the others' average.", player=who)


def _luck(luck: int, who: Player | None) -> Message:
    if not luck:
        return Message("The luck of the cards was about even.")
    if who is None:
        if luck > 0:
            return Message("Good luck was worth {luck} to you.", luck=luck)
        return Message("Bad luck cost you {luck}.", luck=-luck)
    if luck > 0:
        return Message("{player} gained {luck} from the luck of the cards.", player=who, luck=luck)
    return Message("{player} lost {luck} to the luck of the cards.", player=who, luck=-luck)


def _play(review: Review, split: Split, cost: int, doubt: float, who: Player | None, luck_told: bool) -> list[Message]:
    """Nobody is said to have played better unless the result, with its luck taken out, is clearly on their side."""
    if split.skill + split.others >= doubt and split.others > -2 * split.skill:
        if who is not None:
            return [Message("{player} played better than the other side.", player=who)]
        if len(review.match.seats) == 2:
            return [Message("You played better than {rival}.", rival=Player(1 - review.seat))]
        if review.seat in review.match.standing().winners:
            return [Message("You outplayed the others.")]
    if cost and who is not None:
        return [Message("{player} lost {cost} through weaker moves.", player=who, cost=cost)]
    if cost:
        return _with_the_rest(review, split, _worst(review, cost), cost, luck_told)
    if who is None and -split.others > max(doubt, abs(split.luck), -split.result / 2):
        return [Message("The others' choices cost you {others}.", others=-round(split.in_whole_points().others))]
    if review.mistakes():
        return [] if who else [_worst(review)]
    if review.accuracy() is None:
        return []
    own = _without_mistakes(small := round(-split.skill), who)
    return _with_the_rest(review, split, own, small, luck_told) if small > 1 and who is None else [own]


def _without_mistakes(cost: int, who: Player | None) -> Message:
    if cost > 1 and who is not None:
        return Message(
            "{player} made no big mistake, but small inaccuracies added up to {cost}.", player=who, cost=cost
        )
    if cost > 1:
        return Message("You made no big mistake, but small inaccuracies added up to {cost}.", cost=cost)
    if who is not None:
        return Message("{player} made no real mistakes.", player=who)
    return Message("You made no real mistakes.")


def _with_the_rest(review: Review, split: Split, own: Message, cost: int, luck_told: bool) -> list[Message]:
    """The rest is named where the result would not add up without it. Doubtful luck is not told apart from it."""
    whole = split.in_whole_points()
    others, least = whole.others, max(2, cost / 2)
    if not luck_told and abs(whole.luck) >= 2 and abs(rest := whole.luck + others) >= least:
        return [own, Message("Luck and the other side's choices together come to {rest:+.0f}.", rest=rest)]
    if others <= -least:
        return [own, Message("The other side's choices cost you another {others}.", others=-others)]
    if others < least:
        return [own]
    if len(review.match.seats) == 2:
        rival = Player(1 - review.seat)
        return [own, Message("Weaker moves by {rival} gave you {others} back.", rival=rival, others=others)]
    return [own, Message("The others' weaker moves gave you {others} back.", others=others)]


def _worst(review: Review, cost: int = 0) -> Message:
    """It points to the first mistake that the review lists."""
    index, match = review.mistakes()[0].index, review.match
    move = match.game.describe_move(match.view(review.seat, index), match.log[index].move)
    number = len(match.standing(index).rounds) + 1
    if len(match.standing().rounds) < 2:
        if cost:
            return Message(
                "Your own choices cost you {cost}, above all “{move}” at move {number}.",
                cost=cost,
                move=move,
                number=index + 1,
            )
        return Message("Your costliest mistake was “{move}” at move {number}.", move=move, number=index + 1)
    if cost:
        return Message(
            "Your own choices cost you {cost}, above all “{move}” in round {number}.",
            cost=cost,
            move=move,
            number=number,
        )
    return Message("Your costliest mistake was “{move}” in round {number}.", move=move, number=number)


def _team_play(review: Review, cost: int) -> list[Message]:
    """The cost is that of the graded seats, which may be a part of the team."""
    if not cost:
        return []
    if review.graded == {review.reader}:
        return [Message("Your own choices cost you {cost}.", cost=cost)]
    return [Message("Weaker moves cost the team {cost}.", cost=cost)]


def _team_result(split: Split) -> Message:
    score, par = round(split.result), round(split.par)
    return Message("The team scored {score}, where strong players average {par}.", score=score, par=par)


def _team_luck(luck: int) -> Message:
    if luck > 0:
        return Message("A lucky order of the deck was worth {luck} to the team.", luck=luck)
    if luck < 0:
        return Message("An unlucky order of the deck cost the team {luck}.", luck=-luck)
    return Message("The order of the deck was neither lucky nor unlucky.")
