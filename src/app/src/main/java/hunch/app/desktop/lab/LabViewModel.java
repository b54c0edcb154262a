package hunch.app.desktop.lab;

import hunch.app.desktop.base.Choice;
import hunch.app.desktop.base.Saver;
import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.base.ViewModel;
import hunch.app.desktop.lotto.TicketViewModel;
import hunch.app.desktop.route.LottoRoute;
import hunch.app.desktop.route.Topic;
import hunch.app.play.Games;
import hunch.app.play.OddsCsv;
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
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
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
    private final Games games;
    private final Saver saver;
    private final Executor pacer;
    private final ScoresViewModel scores = new ScoresViewModel();
    private final Choice<RunLength> length = new Choice<>(
            List.of(RunLength.values()),
            choice -> words.text(Words.key("lab.length", choice), choice.draws()),
            RunLength.MILLION);
    private final ObjectProperty<Optional<Simulation>> run = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Tally> tally;

    public LabViewModel(Stagehand context, Games games, Saver saver, Executor pacer, Ticket start) {
        super(context);
        this.games = games;
        this.saver = saver;
        this.pacer = pacer;
        lottery = start.lottery();
        odds = new Odds(lottery);
        lotto = words.about(lottery);
        tally = new SimpleObjectProperty<>(Tally.empty(lottery));
        ticket = new TicketViewModel(words, games, lottery);
        ticket.fill(start.numbers());
        length.offerOnly(this::isOffered);
        length.valueProperty().subscribe(chosen -> reset());
        ticket.getEntry().textProperty().subscribe(typed -> reset());
        tally.subscribe(now -> showScores());
    }

    @Override
    public String getTitle() {
        return words.text("lab.title", lotto.name());
    }

    @Override
    public Topic helpTopic() {
        return Topic.LOTTO;
    }

    public TicketViewModel getTicket() {
        return ticket;
    }

    public Choice<RunLength> getLength() {
        return length;
    }

    public ScoresViewModel getScores() {
        return scores;
    }

    public void quickPick() {
        ticket.quickPick();
    }

    public String getHumanTerms() {
        return humanTermsProperty().getValue();
    }

    public ObservableValue<String> humanTermsProperty() {
        return scores.chosen().map(this::inHumanTerms);
    }

    private boolean isOffered(RunLength choice) {
        return choice != RunLength.UNTIL_JACKPOT || jackpotChance() >= RAREST_JACKPOT_TO_WAIT_FOR;
    }

    public String getRunLabel() {
        return runLabelProperty().getValue();
    }

    public ObservableValue<String> runLabelProperty() {
        return run.map(now -> words.text(now.isPresent() ? "lab.stop" : "lab.run"));
    }

    private void showScores() {
        scores.rows().set(ScoreRow.of(words, lottery, tally.get(), played() > 0 ? played() : planned()));
    }

    /** Until the jackpot there is no known end, so it is the chance that one would have come by now. */
    public Double getProgress() {
        return progressProperty().getValue();
    }

    public ObservableValue<Double> progressProperty() {
        return tally.map(now -> {
            if (isFinished()) {
                return 1.0;
            }
            return untilJackpot()
                    ? 1 - Math.pow(1 - jackpotChance(), (double) played())
                    : (double) played() / planned();
        });
    }

    public String getStatus() {
        return statusProperty().getValue();
    }

    public ObservableValue<String> statusProperty() {
        return Bindings.createStringBinding(this::describeRun, tally, run, length.valueProperty());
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
        } else if (isOffered(length.getValue())) {
            ticket.submit().map(games::simulate).ifPresent(simulation -> {
                reset();
                ticket.getEntry().clear();
                run.set(Optional.of(simulation));
                playFrame(simulation);
            });
        }
    }

    public void changeRules() {
        navigator.go(new LottoRoute.LabRules(lottery));
    }

    public void saveCsv() {
        Tally shown = played() > 0 ? tally.get() : null;
        saver.save(words.text("lab.fileName"), out -> OddsCsv.write(lottery, shown, out), ticket.getEntry()::note);
    }

    private void playFrame(Simulation simulation) {
        Tally soFar = tally.get();
        long frame = Math.min(
                Math.max(1, Math.min(planned() / FRAMES, MOST_DRAWS_A_FRAME)),
                length.getValue().draws() - played());
        Supplier<Tally> work =
                untilJackpot() ? () -> simulation.playUntilJackpot(soFar, frame) : () -> simulation.play(soFar, frame);
        whenDone(CompletableFuture.supplyAsync(work, pacer), next -> {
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
        showScores();
    }

    private boolean isFinished() {
        return untilJackpot() ? tally.get().hasJackpot() : played() == planned();
    }

    private long planned() {
        return untilJackpot()
                ? Math.round(1 / jackpotChance())
                : length.getValue().draws();
    }

    private long played() {
        return tally.get().draws();
    }

    private boolean untilJackpot() {
        return length.getValue() == RunLength.UNTIL_JACKPOT;
    }

    private double jackpotChance() {
        return odds.chance(lottery.picks());
    }
}
