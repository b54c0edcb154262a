package hunch.app.desktop.stats;

import hunch.app.desktop.base.Bar;
import hunch.app.desktop.base.Listed;
import hunch.app.model.Attempt;
import hunch.app.model.Group;
import hunch.app.model.Scorecard;
import hunch.app.play.Statistics;
import hunch.app.text.CoachWords;
import hunch.app.text.Words;
import hunch.core.challenge.Streak;
import hunch.core.coach.Coach;
import hunch.core.guess.Round;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The figures of one game and opponent, or of the dailies, and the latest of their rounds. */
public final class RoundsSheet {
    /** A number and what it counts. */
    public record Figure(String value, String name) {
        public String getValue() {
            return value;
        }

        public String getName() {
            return name;
        }
    }

    private static final int MOST_BARS = 8;

    private final Words words;
    private final Statistics.Rounds rounds;
    private final Scorecard card;
    private final Optional<Figure> extra;
    private final String note;
    private final Consumer<Attempt> review;

    private RoundsSheet(
            Words words, Statistics.Rounds rounds, Optional<Figure> extra, String note, Consumer<Attempt> review) {
        this.words = words;
        this.rounds = rounds;
        this.card = rounds.scorecard();
        this.extra = extra;
        this.note = note;
        this.review = review;
    }

    static RoundsSheet of(Words words, Statistics.Rounds rounds, Consumer<Attempt> review) {
        Scorecard card = rounds.scorecard();
        Optional<Figure> luck = card.luck().stream()
                .mapToObj(mean -> new Figure(CoachWords.signed(words, mean), words.text("stats.luck")))
                .findFirst();
        String note = card.ruleSets() > 1 ? words.text("stats.mixed", card.ruleSets()) : "";
        return new RoundsSheet(words, rounds, luck, note, review);
    }

    static RoundsSheet of(Words words, Statistics.Dailies dailies, Consumer<Attempt> review) {
        Streak streak = dailies.streak();
        var figure = new Figure(words.number(streak.current()), words.text("stats.streak", streak.best()));
        return new RoundsSheet(words, dailies.rounds(), Optional.of(figure), words.text("stats.mixedDays"), review);
    }

    public List<Figure> getFigures() {
        String skill = card.skill().stream().mapToObj(words::number).findFirst().orElse(words.text("stats.none"));
        return Stream.concat(
                        Stream.of(
                                new Figure(words.number(card.played()), words.text("stats.played")),
                                new Figure(words.number(card.won()), words.text("stats.won")),
                                new Figure(skill, words.text("stats.skill"))),
                        extra.stream())
                .toList();
    }

    /** Says so where the figures mix unlike rules. */
    public String getNote() {
        return note;
    }

    /** The wins by their guesses, several to a bar where many are allowed, and then the losses. */
    public List<Bar> getBars() {
        List<Integer> wins = card.winsByGuesses();
        int width = (wins.size() + MOST_BARS - 1) / MOST_BARS;
        var bars = new ArrayList<Bar>();
        for (int from = 0; from < wins.size(); from += width) {
            int until = Math.min(wins.size(), from + width);
            String name = until == from + 1 ? words.number(until) : words.text("stats.barSpan", from + 1, until);
            bars.add(new Bar(
                    words,
                    name,
                    wins.subList(from, until).stream()
                            .mapToInt(Integer::intValue)
                            .sum(),
                    Bar.Tone.PLAIN));
        }
        bars.add(new Bar(words, words.text("stats.lost"), card.played() - card.won(), Bar.Tone.APART));
        return bars;
    }

    public List<Listed> getLatest() {
        return rounds.latest().stream().map(this::listed).toList();
    }

    private Listed listed(Statistics.Dated dated) {
        Attempt attempt = dated.attempt();
        Round round = attempt.round();
        var first = new ArrayList<>(List.of(words.day(dated.day())));
        Coach.skill(round).ifPresent(skill -> first.add(words.text("stats.skillOf", skill)));
        var second = new ArrayList<String>();
        if (attempt.day() == null && !Group.of(round.rules()).classic()) {
            second.add(words.about(round.rules()).range());
        }
        if (attempt.hinted()) {
            second.add(words.text("guess.hinted"));
        }
        if (!attempt.origin().counts()) {
            second.add(words.text("guess.notCounted"));
        }
        return new Listed(
                words.text(
                        Words.key("guess.outcome", round.status()),
                        round.turns().size(),
                        round.rules().guesses()),
                (String.join(" · ", first) + "\n" + String.join(" · ", second)).strip(),
                round.isOver() ? () -> review.accept(attempt) : null);
    }
}
