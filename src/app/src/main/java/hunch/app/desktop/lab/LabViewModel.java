package hunch.app.desktop.lab;

import hunch.app.desktop.base.Navigator;
import hunch.app.desktop.base.Services;
import hunch.app.desktop.base.Topic;
import hunch.app.desktop.base.ViewModel;
import hunch.app.desktop.lotto.TicketViewModel;
import hunch.app.store.OddsCsv;
import hunch.app.text.LottoWords;
import hunch.app.text.Words;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Odds;
import hunch.core.lotto.Simulation;
import hunch.core.lotto.Tally;
import hunch.core.lotto.Ticket;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Plays a ticket against many draws, a frame's worth at a time. */
public final class LabViewModel extends ViewModel {
    private static final double RAREST_JACKPOT_TO_WAIT_FOR = 1e-9;
    private static final int FRAMES = 80;
    // Small enough for a stop to take hold within a blink.
    private static final long MOST_DRAWS_A_FRAME = 2_000_000;

    private final Lottery lottery;
    private final Odds odds;
    private final LottoWords lotto;
    private final TicketViewModel ticket;
    private final ObjectProperty<RunLength> length = new SimpleObjectProperty<>(RunLength.MILLION);
    private final ObjectProperty<Optional<Simulation>> run = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Tally> tally;

    public LabViewModel(Services services, Navigator navigator, Ticket start) {
        super(services, navigator);
        lottery = start.lottery();
        odds = new Odds(lottery);
        lotto = words.about(lottery);
        tally = new SimpleObjectProperty<>(Tally.empty(lottery));
        ticket = new TicketViewModel(services, lottery);
        ticket.fill(start.numbers());
        length.subscribe(chosen -> reset());
        ticket.text().subscribe(typed -> reset());
    }

    @Override
    public String title() {
        return words.text("lab.title", lotto.name());
    }

    @Override
    public Topic helpTopic() {
        return Topic.LOTTO;
    }

    public TicketViewModel ticket() {
        return ticket;
    }

    public Property<RunLength> length() {
        return length;
    }

    public String name(RunLength choice) {
        return words.text(Words.key("lab.length", choice), choice.draws());
    }

    public boolean isOffered(RunLength choice) {
        return choice != RunLength.UNTIL_JACKPOT || jackpotChance() >= RAREST_JACKPOT_TO_WAIT_FOR;
    }

    public ObservableValue<String> runLabel() {
        return run.map(now -> words.text(now.isPresent() ? "lab.stop" : "lab.run"));
    }

    public ObservableValue<List<ScoreRow>> rows() {
        return tally.flatMap(
                now -> length.map(chosen -> ScoreRow.of(words, lottery, now, played() > 0 ? played() : planned())));
    }

    /** Until the jackpot there is no known end, so it is the chance that one would have come by now. */
    public ObservableValue<Double> progress() {
        return tally.map(now -> {
            if (isFinished()) {
                return 1.0;
            }
            return untilJackpot()
                    ? 1 - Math.pow(1 - jackpotChance(), (double) played())
                    : (double) played() / planned();
        });
    }

    public ObservableValue<String> status() {
        return Bindings.createStringBinding(this::describeRun, tally, run, length);
    }

    /** How often a score comes in a life of weekly draws; the jackpot unless another is given. */
    public String inHumanTerms(OptionalInt chosen) {
        int score = chosen.orElse(lottery.picks());
        String matches = words.text("lotto.matches", score);
        if (odds.chance(score) == 0) {
            return words.text("lab.never", matches);
        }
        String wait = lotto.weekly(1 / odds.chance(score));
        return score == lottery.picks()
                ? words.text("lab.weeklyJackpot", wait)
                : words.text("lab.weekly", matches, wait);
    }

    public void runOrStop() {
        if (run.get().isPresent()) {
            run.set(Optional.empty());
        } else if (isOffered(length.get())) {
            ticket.submit().map(services.games()::simulate).ifPresent(simulation -> {
                reset();
                ticket.feedback().clear();
                run.set(Optional.of(simulation));
                playFrame(simulation);
            });
        }
    }

    public void changeRules() {
        navigator.changeLabLottery(lottery);
    }

    public void saveCsv() {
        Tally shown = played() > 0 ? tally.get() : null;
        saveCsv(
                words.text("lab.fileName"),
                (history, out) -> OddsCsv.write(lottery, shown, out),
                ticket.feedback()::note);
    }

    private void playFrame(Simulation simulation) {
        Tally soFar = tally.get();
        long frame = Math.min(
                Math.max(1, Math.min(planned() / FRAMES, MOST_DRAWS_A_FRAME)),
                length.get().draws() - played());
        Supplier<Tally> work =
                untilJackpot() ? () -> simulation.playUntilJackpot(soFar, frame) : () -> simulation.play(soFar, frame);
        whenDone(CompletableFuture.supplyAsync(work, services.threads().pacer()), next -> {
            if (run.get().equals(Optional.of(simulation))) {
                tally.set(next);
                if (isFinished()) {
                    run.set(Optional.empty());
                } else {
                    playFrame(simulation);
                }
            }
        });
    }

    private String describeRun() {
        if (played() == 0) {
            String ready = words.text("lab.ready", planned());
            return isOffered(RunLength.UNTIL_JACKPOT) ? ready : ready + " " + words.text("lab.tooRare");
        }
        String key = "lab.played";
        if (run.get().isEmpty() && !isFinished()) {
            key = "lab.stopped";
        } else if (untilJackpot() && isFinished()) {
            key = "lab.jackpot";
        }
        return words.text(key, played(), lotto.weekly((double) played()));
    }

    private void reset() {
        run.set(Optional.empty());
        tally.set(Tally.empty(lottery));
    }

    private boolean isFinished() {
        return untilJackpot() ? tally.get().hasJackpot() : played() == planned();
    }

    private long planned() {
        return untilJackpot() ? Math.round(1 / jackpotChance()) : length.get().draws();
    }

    private long played() {
        return tally.get().draws();
    }

    private boolean untilJackpot() {
        return length.get() == RunLength.UNTIL_JACKPOT;
    }

    private double jackpotChance() {
        return odds.chance(lottery.picks());
    }
}
