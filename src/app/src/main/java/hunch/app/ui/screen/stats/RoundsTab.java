package hunch.app.ui.screen.stats;

import hunch.app.messages.DetectiveMessages;
import hunch.app.messages.Messages;
import hunch.app.messages.ResultMessages;
import hunch.app.model.Attempt;
import hunch.app.model.DailyKind;
import hunch.app.model.DetectiveAttempt;
import hunch.app.model.Scorecard;
import hunch.app.model.StatsGroup;
import hunch.app.service.detective.DetectiveTally;
import hunch.app.service.stats.Statistics;
import hunch.app.ui.chart.Chart;
import hunch.app.ui.chart.ChartBar;
import hunch.app.ui.mvvm.ActionItem;
import hunch.app.ui.mvvm.Templated;
import hunch.app.ui.route.Navigator;
import hunch.app.ui.route.Route;
import hunch.core.challenge.Streak;
import hunch.core.coach.Coach;
import hunch.core.coach.Medal;
import hunch.core.coach.Review;
import hunch.core.guess.Round;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;

/** The figures of one game and opponent, or of the dailies, and the latest of their rounds. */
public final class RoundsTab implements Templated {
    /** A number and what it counts. */
    public record Figure(String value, String name) {
        public String getValue() {
            return value;
        }

        public String getName() {
            return name;
        }
    }

    private record Listed(LocalDate day, ActionItem item) {}

    private static final int MOST_BARS = 8;

    private final Messages messages;
    private final Statistics.Rounds rounds;
    private final DetectiveTally cases;
    private final Scorecard card;
    private final Optional<Figure> extra;
    private final ObservableValue<String> note;
    private final Function<Attempt, Route> review;
    private final Navigator navigator;

    private RoundsTab(
            Messages messages,
            Navigator navigator,
            Statistics.Rounds rounds,
            DetectiveTally cases,
            Optional<Figure> extra,
            String mix,
            RandomSkill random,
            Function<Attempt, Route> review) {
        this.messages = messages;
        this.navigator = navigator;
        this.cases = cases;
        this.rounds = rounds;
        this.card = rounds.scorecard();
        this.extra = extra;
        note = random.under(rounds.latest().stream()
                        .findFirst()
                        .map(dated -> dated.attempt().round().rules()))
                .map(skill -> skill.isEmpty()
                        ? mix
                        : (mix + " "
                                        + messages.text(
                                                mix.isEmpty() ? "stats.randomHere" : "stats.randomLatest",
                                                skill.getAsInt()))
                                .strip());
        this.review = review;
    }

    static RoundsTab of(
            Messages messages,
            Navigator navigator,
            Statistics.Rounds rounds,
            RandomSkill random,
            Function<Attempt, Route> review) {
        Scorecard card = rounds.scorecard();
        Optional<Figure> luck = card.luck().stream()
                .mapToObj(mean -> new Figure(ResultMessages.luck(messages, mean), messages.text("stats.luck")))
                .findFirst();
        String note = card.ruleSets() > 1 ? messages.text("stats.mixed", card.ruleSets()) : "";
        return new RoundsTab(messages, navigator, rounds, new DetectiveTally(List.of()), luck, note, random, review);
    }

    static RoundsTab of(
            Messages messages,
            Navigator navigator,
            Statistics.Dailies dailies,
            RandomSkill random,
            Function<Attempt, Route> review) {
        Streak streak = dailies.streak();
        var figure = new Figure(messages.number(streak.current()), messages.text("stats.streak", streak.best()));
        return new RoundsTab(
                messages,
                navigator,
                dailies.rounds(),
                dailies.cases(),
                Optional.of(figure),
                messages.text("stats.mixedDays"),
                random,
                review);
    }

    @Override
    public String template() {
        return "stats/stats-rounds";
    }

    public List<Figure> getFigures() {
        String skill =
                card.skill().stream().mapToObj(messages::number).findFirst().orElse(messages.text("stats.none"));
        return Stream.concat(
                        Stream.of(
                                new Figure(messages.number(played()), messages.text("stats.played")),
                                new Figure(messages.number(won()), messages.text("stats.won")),
                                new Figure(skill, messages.text("stats.skill"))),
                        extra.stream())
                .toList();
    }

    /** Says so where the figures mix unlike rules, and what random guessing scores. */
    public String getNote() {
        return note.getValue();
    }

    public ObservableValue<String> noteProperty() {
        return note;
    }

    /** The solved cases, the wins by their guesses, several to a bar where many are allowed, and the losses. */
    public Chart getChart() {
        List<Integer> wins = card.winsByGuesses();
        int width = (wins.size() + MOST_BARS - 1) / MOST_BARS;
        var bars = new ArrayList<ChartBar>();
        // First, because a crowded chart drops the names between its ends.
        if (cases.played() > 0) {
            bars.add(new ChartBar(messages, messages.text("stats.cases"), cases.won(), ChartBar.Tone.PLAIN));
        }
        for (int from = 0; from < wins.size(); from += width) {
            int until = Math.min(wins.size(), from + width);
            String name = until == from + 1 ? messages.number(until) : messages.text("stats.barSpan", from + 1, until);
            bars.add(new ChartBar(
                    messages,
                    name,
                    wins.subList(from, until).stream()
                            .mapToInt(Integer::intValue)
                            .sum(),
                    ChartBar.Tone.PLAIN));
        }
        bars.add(new ChartBar(messages, messages.text("stats.lost"), played() - won(), ChartBar.Tone.APART));
        return Chart.ofBars(bars);
    }

    public List<ActionItem> getLatest() {
        Stream<Listed> all = Stream.concat(
                cases.games().stream().limit(Statistics.LISTED).map(this::listed),
                rounds.latest().stream().map(dated -> new Listed(dated.day(), listed(dated))));
        // Only dailies are in the order of their dates; other rounds stay in the order of play.
        return (cases.played() == 0
                        ? all
                        : all.sorted(Comparator.comparing(Listed::day).reversed()))
                .limit(Statistics.LISTED)
                .map(Listed::item)
                .toList();
    }

    private int played() {
        return card.played() + cases.played();
    }

    private int won() {
        return card.won() + cases.won();
    }

    private Listed listed(DetectiveAttempt daily) {
        LocalDate day = Objects.requireNonNull(daily.start().day());
        String medal = daily.isWon() ? messages.name("medal.name", daily.medal()) + " · " : "";
        return new Listed(
                day,
                new ActionItem(
                        new DetectiveMessages(messages).outcome(daily),
                        messages.day(day) + "\n" + medal + messages.name("daily.name", DailyKind.DETECTIVE),
                        () -> navigator.go(new Route.PlayDetective(daily.start()))));
    }

    private ActionItem listed(Statistics.Dated dated) {
        Attempt attempt = dated.attempt();
        Round round = attempt.round();
        var first = new ArrayList<>(List.of(messages.day(dated.day())));
        Review analysis = Coach.review(round);
        analysis.skill().ifPresent(skill -> first.add(messages.text("stats.skillOf", skill)));
        var second = new ArrayList<String>();
        Medal medal = analysis.medal(attempt.hinted());
        if (medal != Medal.NONE) {
            second.add(messages.name("medal.name", medal));
        }
        if (attempt.day() != null) {
            second.add(messages.name(
                    "daily.name", DailyKind.of(round.rules().scale().kind())));
        }
        if (attempt.day() == null && !StatsGroup.of(round.rules()).classic()) {
            second.add(messages.about(round.rules()).range());
        }
        if (attempt.hinted()) {
            second.add(messages.text("guess.hinted"));
        }
        if (!attempt.origin().counts()) {
            second.add(messages.text("guess.notCounted"));
        }
        return new ActionItem(
                messages.text(
                        Messages.key("guess.outcome", round.status()),
                        round.turns().size(),
                        round.rules().guesses()),
                (String.join(" · ", first) + "\n" + String.join(" · ", second)).strip(),
                round.isOver() ? () -> navigator.go(review.apply(attempt)) : null);
    }
}
