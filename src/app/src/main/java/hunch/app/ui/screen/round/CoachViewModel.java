package hunch.app.ui.screen.round;

import hunch.app.messages.CoachMessages;
import hunch.app.messages.CoachReasons;
import hunch.app.messages.GuessMessages;
import hunch.app.messages.Messages;
import hunch.app.ui.mvvm.Flag;
import hunch.core.coach.Coach;
import hunch.core.coach.Fork;
import hunch.core.coach.Prospect;
import hunch.core.guess.Candidates;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;

/** The coach during a round: what is left, the prospect, a preview of a guess, and hints. */
public final class CoachViewModel {
    /** The strip's right-hand side. The share is the chance to win, or absent where a chance would mislead. */
    public record Outlook(String label, String figure, OptionalDouble share, boolean sure) {
        public String getLabel() {
            return label;
        }

        public String getFigure() {
            return figure;
        }

        public boolean isChance() {
            return share.isPresent();
        }

        public double getShare() {
            return share.orElse(0);
        }

        public boolean isSure() {
            return sure;
        }
    }

    private final Messages messages;
    private final GuessMessages game;
    private final ObservableValue<Round> round;
    private final Flag enabled;
    private final ReadOnlyObjectWrapper<OptionalInt> pointed = new ReadOnlyObjectWrapper<>(OptionalInt.empty());
    private final ReadOnlyObjectWrapper<OptionalInt> hinted = new ReadOnlyObjectWrapper<>(OptionalInt.empty());
    private final ObservableValue<String> situation;
    private final ObservableValue<Outlook> outlook;
    private boolean reasonGiven;

    CoachViewModel(Messages messages, ObservableValue<Round> round, Flag enabled) {
        this.messages = messages;
        this.game = messages.about(round.getValue().rules());
        this.round = round;
        this.enabled = enabled;
        situation = Bindings.createStringBinding(this::describeSituation, round, pointed, enabled.onProperty());
        outlook = round.map(this::describeOutlook);
        round.subscribe((before, now) -> {
            reasonGiven = false;
            hinted.set(OptionalInt.empty());
        });
    }

    public Flag getEnabled() {
        return enabled;
    }

    public ObservableValue<OptionalInt> pointed() {
        return pointed.getReadOnlyProperty();
    }

    public ObservableValue<OptionalInt> hinted() {
        return hinted.getReadOnlyProperty();
    }

    public String getSituation() {
        return situation.getValue();
    }

    public ObservableValue<String> situationProperty() {
        return situation;
    }

    public Outlook getOutlook() {
        return outlook.getValue();
    }

    public ObservableValue<Outlook> outlookProperty() {
        return outlook;
    }

    public void pointAt(int position) {
        pointed.set(OptionalInt.of(position));
    }

    public void pointAway() {
        pointed.set(OptionalInt.empty());
    }

    /** The guess whose split is on show. */
    OptionalInt previewed() {
        Round now = round.getValue();
        boolean playable = pointed.get().stream()
                .allMatch(position -> now.clueFor(position).isEmpty());
        return enabled.isOn() && !now.isOver() && playable ? pointed.get() : OptionalInt.empty();
    }

    /** The reason first, and the value when asked again. */
    String nextHint() {
        Round now = round.getValue();
        if (reasonGiven) {
            int value = Coach.advise(now).hint();
            hinted.set(OptionalInt.of(value));
            return messages.text("coach.hintValue", new CoachReasons(messages, now).quoted(value));
        }
        reasonGiven = true;
        return messages.text("coach.askAgain", hintReason(now));
    }

    /** Says so if the latest guess had already been ruled out. */
    Optional<String> remark() {
        Round now = round.getValue();
        return now.lastTurn()
                .flatMap(last ->
                        new CoachReasons(messages, now.before(now.turns().size() - 1)).ruledOut(last.guess()));
    }

    /** Whether the round goes on against Tricky, who can no longer be beaten. */
    ObservableValue<Boolean> hopeless() {
        return round.map(now -> now.rules().host() == Host.TRICKY && !now.isOver() && !isSure(now));
    }

    String hopelessLine() {
        Round now = round.getValue();
        return messages.text(
                slipTurn().isPresent() ? "coach.hopeless" : "coach.neverWinnable",
                game.text("coach.count", now.candidates().count()),
                Coach.advise(now).prospect().needed(),
                now.guessesLeft());
    }

    /** The last turn, counted from 0, before which a win was sure. Absent if the rules never allowed one. */
    OptionalInt slipTurn() {
        Round now = round.getValue();
        return IntStream.range(0, now.turns().size())
                .filter(turn -> isSure(now.before(turn)))
                .max();
    }

    private static boolean isSure(Round playing) {
        return Coach.advise(playing).prospect().isSure();
    }

    private String hintReason(Round now) {
        var reasons = new CoachReasons(messages, now);
        int count = now.candidates().count();
        if (count > 2 && now.guessesLeft() == 1) {
            return messages.text("coach.hintLast", count);
        }
        return count > 2 && reasons.mayStillLie() ? reasons.whereToAim() : messages.text("coach.hintReason", count);
    }

    private String describeSituation() {
        Round now = round.getValue();
        if (now.isOver()) {
            return new CoachMessages(messages, now).heading();
        }
        var reasons = new CoachReasons(messages, now);
        Candidates left = now.candidates();
        if (previewed().isPresent()) {
            return describeSplit(reasons, previewed().getAsInt());
        }
        if (now.rules().host() == Host.LIAR) {
            return reasons.mayStillLie() ? reasons.openAndDoubted(left) : messages.text("coach.lieSpent", left.count());
        }
        return game.text("coach.left", left.count(), game.span(left.span()));
    }

    private String describeSplit(CoachReasons reasons, int guess) {
        Round now = round.getValue();
        if (now.candidates().standing(guess) == Candidates.Standing.OUT) {
            return messages.text("coach.ruledOut", reasons.quoted(guess));
        }
        Fork fork = Coach.fork(now, guess);
        // Counts would mislead here, since an open value takes more finding than a doubted one.
        return reasons.mayStillLie()
                ? messages.text(
                        "coach.splitLiar", reasons.quoted(guess), fork.worse().needed() + 1)
                : game.text(
                        "coach.split",
                        reasons.quoted(guess),
                        fork.tooHigh().left().count(),
                        fork.tooLow().left().count());
    }

    private Outlook describeOutlook(Round now) {
        if (now.isOver()) {
            return new Outlook("", "", OptionalDouble.empty(), false);
        }
        Prospect prospect = Coach.advise(now).prospect();
        // Luck can still beat the Liar, but never Tricky.
        String unsure = now.rules().host() == Host.TRICKY ? "coach.noWin" : "coach.unsure";
        return prospect.chance()
                .map(chance -> new Outlook(
                        messages.text("coach.chance"),
                        messages.percent(chance),
                        OptionalDouble.of((double) chance.ways() / chance.total()),
                        prospect.isSure()))
                .orElseGet(() -> new Outlook(
                        messages.text("coach.needs", prospect.needed()),
                        messages.text(prospect.isSure() ? "coach.sure" : unsure),
                        OptionalDouble.empty(),
                        prospect.isSure()));
    }
}
