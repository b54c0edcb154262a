package hunch.app.ui.screen.together;

import hunch.app.messages.Messages;
import hunch.app.ui.art.CardFace;
import hunch.app.ui.art.HostSpeech;
import hunch.app.ui.art.Mood;
import hunch.core.coach.Grade;
import hunch.core.guess.Round;
import hunch.core.together.Contest;
import hunch.core.together.SecretRules;
import hunch.core.together.SeekStandings;
import hunch.core.together.Standings;
import hunch.core.together.TeamStandings;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the scoreboard and the host show at one moment of a round. */
public final class ContestState {
    private final Messages messages;
    private final Contest contest;
    private final List<Grade> grades;
    private final Round.Status status;
    private final boolean hidersTurn;
    private final CardFace card;
    private final HostSpeech speech;

    ContestState(Messages messages, Contest contest, ContestPanel panel) {
        this.messages = messages;
        this.contest = contest;
        grades = panel.grades();
        status = panel.status();
        card = panel.card();
        Optional<HostSpeech> toHider = panel.toHider();
        hidersTurn = toHider.isPresent();
        HostSpeech said = toHider.orElseGet(() -> toGuesser(panel));
        speech = new HostSpeech(said.host(), said.mood(), caption(), said.headline(), said.line());
    }

    public HostSpeech getSpeech() {
        return speech;
    }

    public CardFace getCard() {
        return card;
    }

    /** Detective's board has a drum for its secret. */
    public boolean isCardShown() {
        return contest.rules() instanceof SecretRules.Guessing;
    }

    public Round.Status getStatus() {
        return status;
    }

    public boolean isFound() {
        return status == Round.Status.WON;
    }

    public List<SideCard> getSides() {
        Standings standings = contest.standings();
        List<Integer> points = isOver() ? after().standings().points() : standings.pointsDuring(grades);
        return IntStream.range(0, points.size())
                .mapToObj(side -> new SideCard(
                        contest.names().get(side),
                        points.size(),
                        points.get(side),
                        !isOver() && (side == standings.guesser(grades.size())) != hidersTurn,
                        IntStream.range(0, grades.size())
                                .filter(turn -> standings.guesser(turn) == side)
                                .mapToObj(turn -> Optional.of(grades.get(turn)))
                                .toList(),
                        messages.text("together.points", contest.names().get(side), points.get(side))))
                .toList();
    }

    int guesses() {
        return grades.size();
    }

    boolean isOver() {
        return status != Round.Status.PLAYING;
    }

    /** The contest with this round counted. */
    Contest after() {
        return contest.with(contest.standings().after(grades, isFound()));
    }

    private HostSpeech toGuesser(ContestPanel panel) {
        if (isOver()) {
            String line = Stream.of(award(), panel.confession())
                    .filter(part -> !part.isEmpty())
                    .collect(Collectors.joining(" "));
            return panel.say(isFound() ? Mood.HAPPY : Mood.SORRY, panel.announcement(), line);
        }
        return panel.say(
                Mood.CALM,
                messages.text("together.yourTurn", contest.guesser(grades.size())),
                (panel.announcement() + " " + award()).strip());
    }

    /** What the last guess earned its team. */
    private String award() {
        if (grades.isEmpty() || !(contest.standings() instanceof TeamStandings)) {
            return "";
        }
        Grade grade = grades.get(grades.size() - 1);
        return messages.text(
                isFound() ? "together.award.found" : "together.award.guess",
                messages.name("grade", grade),
                TeamStandings.pointsFor(grade, isFound()),
                contest.guesser(grades.size() - 1));
    }

    private String caption() {
        if (contest.standings() instanceof SeekStandings seek) {
            String pair = messages.text("together.pair", seek.pairsPlayed() + 1, seek.pairs(), grades.size());
            return seek.toBeat().stream()
                    .mapToObj(count ->
                            pair + " · " + needed(messages, contest.hider().orElseThrow(), count))
                    .findFirst()
                    .orElse(pair);
        }
        var teams = (TeamStandings) contest.standings();
        return messages.text(
                "together.round",
                teams.played() + 1,
                teams.rounds(),
                grades.size(),
                contest.rules().guesses());
    }

    static String needed(Messages messages, String seeker, int count) {
        return count == SeekStandings.NOT_FOUND
                ? messages.text("together.notFound", seeker)
                : messages.text("together.needed", seeker, messages.text("common.guesses", count));
    }
}
