package hunch.app.ui.screen.detective;

import hunch.app.messages.DetectiveMessages;
import hunch.app.model.DetectiveAttempt;
import hunch.app.model.DetectiveStart;
import hunch.app.service.detective.DetectiveGames;
import hunch.app.service.detective.DetectiveSession;
import hunch.app.ui.art.HostSpeech;
import hunch.app.ui.board.detective.DetectiveBoardModel;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.LatestTask;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.Confirmation;
import hunch.app.ui.route.HelpTopic;
import hunch.app.ui.route.Route;
import hunch.app.ui.sound.Sound;
import hunch.app.ui.sound.Sounds;
import hunch.core.detective.BallMarks;
import hunch.core.detective.Balls;
import hunch.core.detective.DetectiveGame;
import hunch.core.detective.DetectiveHint;
import hunch.core.detective.Evidence;
import hunch.core.input.RefusedException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** A case or a round of Detective being played. */
public final class DetectiveViewModel extends ViewModel {
    private final DetectiveStart start;
    private final DetectiveGames games;
    private final Sounds sounds;
    private final Executor worker;
    private final DetectiveCommentary commentary;
    private final DetectiveBoardModel board;
    private final TicketDraft draft;
    private final LatestTask thinking = newTask();
    private final ObjectProperty<HostSpeech> speech = new SimpleObjectProperty<>();
    private final ObjectProperty<DetectivePhase> phase = new SimpleObjectProperty<>(DetectivePhase.LOADING);
    private final BooleanProperty celebrating = new SimpleBooleanProperty();
    private @Nullable DetectiveSession session;
    private @Nullable DetectiveHint lastHint;
    private boolean hintShown;
    private @Nullable Route result;

    public DetectiveViewModel(
            ViewContext context, DetectiveStart start, DetectiveGames games, Sounds sounds, Executor worker) {
        super(context);
        this.start = start;
        this.games = games;
        this.sounds = sounds;
        this.worker = worker;
        commentary = new DetectiveCommentary(messages, start.setup());
        board = new DetectiveBoardModel(messages, new Evidence(start.setup().size(), List.of()));
        draft = new TicketDraft(board);
        board.marksProperty().subscribe((was, now) -> saveMarks(now));
        say(commentary.opening());
    }

    @Override
    public void shown() {
        whenDone(games.open(start), this::begin);
    }

    @Override
    public String getTitle() {
        return new DetectiveMessages(messages).title(start);
    }

    @Override
    public HelpTopic helpTopic() {
        return isDaily() && result != null ? HelpTopic.DAILIES : HelpTopic.DETECTIVE;
    }

    public DetectiveBoardModel getBoard() {
        return board;
    }

    public Field getEntry() {
        return draft.entry();
    }

    public ObservableValue<HostSpeech> speechProperty() {
        return speech;
    }

    public HostSpeech getSpeech() {
        return speech.get();
    }

    public ObservableValue<DetectivePhase> phaseProperty() {
        return phase;
    }

    public DetectivePhase getPhase() {
        return phase.get();
    }

    public ObservableValue<Boolean> celebratingProperty() {
        return celebrating;
    }

    public boolean isCelebrating() {
        return celebrating.get();
    }

    public boolean isRound() {
        return !start.isCase();
    }

    /** The daily case has no hints, and no choice of level. */
    public boolean isDaily() {
        return start.day() != null;
    }

    public String getHandInLabel() {
        return messages.text(start.isCase() ? "detective.answer" : "detective.handIn");
    }

    public String getPrompt() {
        return messages.text("detective.prompt", start.setup().size().picks());
    }

    public void choose() {
        navigator.go(new Route.ChooseDetective());
    }

    /** Hands in the ticket of a round, or the balls marked in as the answer to a case. */
    public void handIn() {
        if (getPhase() != DetectivePhase.PLAYING) {
            showResult();
        } else if (start.isCase()) {
            game().markedAnswer()
                    .ifPresentOrElse(
                            answer -> play(() -> answer),
                            () -> refuse(messages.text(
                                    "detective.markFirst", start.setup().size().picks())));
        } else {
            play(draft::ticket);
        }
    }

    public void hint() {
        if (getPhase() == DetectivePhase.PLAYING && !isDaily()) {
            thinking.await(CompletableFuture.supplyAsync(game()::hint, worker), this::showHint);
        }
    }

    public void giveUp() {
        if (getPhase() == DetectivePhase.PLAYING) {
            var question = new Confirmation(
                    messages.text("detective.giveUp"),
                    messages.text("detective.giveUpLine"),
                    messages.text("giveUp.keep"),
                    messages.text("round.giveUp"));
            navigator.confirm(question, () -> end(session().giveUp(), true));
        }
    }

    public void showResult() {
        if (result != null && getPhase() != DetectivePhase.RESULT_OPEN) {
            phase.set(DetectivePhase.RESULT_OPEN);
            navigator.go(result);
        }
    }

    /** The drum has opened. The player may have asked for the result before that, and closed it again. */
    public void revealed() {
        if (getPhase() == DetectivePhase.ENDING) {
            showResult();
        }
    }

    @Override
    public void dockClosed() {
        phase.set(DetectivePhase.RESULT_CLOSED);
    }

    private void begin(DetectiveSession opened) {
        session = opened;
        board.setEvidence(game().evidence());
        board.resetMarks(game().marks());
        if (game().isOver()) {
            end(CompletableFuture.completedFuture(null), false);
        } else {
            phase.set(DetectivePhase.PLAYING);
            nextTicket();
        }
    }

    private void saveMarks(BallMarks marks) {
        if (getPhase() != DetectivePhase.PLAYING) {
            return;
        }
        whenSaved(session().mark(marks), () -> {});
        thinking.cancel();
        // A step stays on show while the player marks what it says.
        if (!hintShown || lastHint == null || !lastHint.isPendingUnder(marks)) {
            comment();
        }
    }

    private void play(Supplier<Balls> reader) {
        try {
            Balls ticket = reader.get();
            CompletableFuture<Void> saved = session().play(ticket);
            if (game().isOver()) {
                end(saved, true);
                return;
            }
            whenSaved(saved, () -> {});
            sounds.play(Sound.GUESS);
            if (start.isCase()) {
                say(commentary.onWrongAnswer(game().evidence(), ticket, isDaily()));
            } else {
                nextTicket();
            }
        } catch (RefusedException refused) {
            refuse(messages.problems().of(refused.refusal()));
        }
    }

    private void refuse(String problem) {
        say(commentary.onRefusal(problem));
        if (isRound()) {
            draft.entry().problem(problem);
        }
    }

    private void nextTicket() {
        board.setEvidence(game().evidence());
        board.setTicketsLeft(game().ticketsLeft());
        draft.startWith(game().marks().in());
        comment();
    }

    private void comment() {
        DetectiveGame game = game();
        if (start.isCase()) {
            say(commentary.onMarks(game));
        } else {
            thinking.await(
                    CompletableFuture.supplyAsync(
                            () -> game.evidence().fittingDraws().size(), worker),
                    draws -> say(commentary.onTicket(game, draws, game.ticketsLeft())));
        }
    }

    private void showHint(DetectiveHint hint) {
        boolean askedAgain = lastHint != null && lastHint.balls().hasAll(hint.balls());
        whenSaved(session().take(hint), () -> {});
        say(commentary.onHint(hint, askedAgain, game().marks()));
        lastHint = hint;
        hintShown = true;
    }

    /** Shows the end once it is saved, or once the save has failed. {@code justNow} plays it out. */
    private void end(CompletableFuture<Void> saved, boolean justNow) {
        phase.set(DetectivePhase.ENDING);
        board.setLocked(true);
        DetectiveGame game = game();
        DetectiveSession ended = session();
        Runnable grade = () -> whenDone(
                CompletableFuture.supplyAsync(
                        () -> new Route.DetectiveEnd(
                                DetectiveAttempt.of(ended.start(), game),
                                game.result().grades(),
                                justNow),
                        worker),
                this::showEnd);
        thinking.cancel();
        whenSaved(saved, grade);
    }

    private void showEnd(Route.DetectiveEnd end) {
        DetectiveGame game = game();
        result = end;
        board.setEvidence(game.evidence());
        board.setTicketsLeft(0);
        board.resetMarks(game.trueMarks());
        say(commentary.onEnd(game));
        if (end.justNow()) {
            sounds.play(game.isWon() ? Sound.WIN : Sound.LOSS);
            celebrating.set(game.isWon());
            board.reveal(game.draw());
        } else {
            board.showDraw(game.draw());
            showResult();
        }
    }

    private void say(DetectiveComment comment) {
        thinking.cancel();
        hintShown = false;
        // The face nods at each new speech, and should not at every mark.
        if (!comment.speech().equals(speech.get())) {
            speech.set(comment.speech());
        }
        board.setSpotlight(comment.spotlight());
    }

    private DetectiveGame game() {
        return session().game();
    }

    private DetectiveSession session() {
        return Objects.requireNonNull(session);
    }
}
