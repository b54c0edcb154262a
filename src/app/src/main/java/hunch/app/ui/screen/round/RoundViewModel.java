package hunch.app.ui.screen.round;

import hunch.app.messages.GuessMessages;
import hunch.app.model.Attempt;
import hunch.app.model.GuessGame;
import hunch.app.model.Origin;
import hunch.app.service.games.Games;
import hunch.app.service.games.RoundSession;
import hunch.app.ui.board.BoardInput;
import hunch.app.ui.board.BoardState;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.Flag;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.HelpTopic;
import hunch.app.ui.route.Route;
import hunch.app.ui.screen.round.RoundControls.Phase;
import hunch.app.ui.screen.word.WordBoardViewModel;
import hunch.app.ui.sound.Sounds;
import hunch.core.challenge.Challenge;
import hunch.core.guess.GuessResult;
import hunch.core.guess.Host;
import hunch.core.guess.Match;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.input.Refusal;
import hunch.core.input.RefusedException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** A round of a guessing game. */
public final class RoundViewModel extends ViewModel implements BoardInput {
    private final RoundSession session;
    private final Games games;
    private final Sounds sounds;
    private final GuessMessages game;
    private final ObjectProperty<Round> round;
    private final ObjectProperty<Phase> phase;
    private final ObjectProperty<BoardState> board = new SimpleObjectProperty<>();
    private final Field entry = new Field();
    private final CoachViewModel coach;
    private final @Nullable WordBoardViewModel wordBoard;
    private final ObservableValue<Speech> speech;
    private final ObservableValue<RoundControls> controls;

    public RoundViewModel(ViewContext context, RoundSession session, Games games, Sounds sounds, Flag coachShown) {
        super(context);
        this.session = session;
        this.games = games;
        this.sounds = sounds;
        game = messages.about(rules());
        round = new SimpleObjectProperty<>(session.round());
        phase = new SimpleObjectProperty<>(session.round().isOver() ? Phase.RESULT : Phase.ENTRY);
        coach = new CoachViewModel(messages, round, session.allowsHelp() ? coachShown : new Flag(false));
        int variety = session.attempt().token().hashCode() & 0xffff;
        speech = round.map(now -> new Speech(messages, now, session.allowsHelp(), variety));
        controls = Bindings.createObjectBinding(
                () -> new RoundControls(messages, session, round.get(), phase.get(), canRetry()), round, phase);
        if (GuessGame.of(rules()) == GuessGame.WORD) {
            wordBoard = new WordBoardViewModel(messages, round, entry.textProperty(), this::guess);
        } else {
            wordBoard = null;
            round.subscribe(now -> drawBoard());
            coach.pointed().subscribe(pointed -> drawBoard());
            coach.hinted().subscribe(hinted -> drawBoard());
            coachShown.onProperty().subscribe(on -> drawBoard());
        }
        entry.textProperty().subscribe(this::pointAtTyped);
        entry.note(remark());
    }

    @Override
    public String getTitle() {
        Attempt attempt = session.attempt();
        if (attempt.day() != null) {
            return attempt.day().equals(games.today())
                    ? messages.text("round.today")
                    : messages.text("round.earlier", messages.day(attempt.day()));
        }
        if (attempt.task() != null) {
            return messages.text(
                    "round.task", attempt.task().index() + 1, attempt.task().rounds());
        }
        return attempt.origin().isChallenge()
                ? messages.text(
                        "round.coded",
                        game.text("game"),
                        new Challenge.Single(attempt.round().setup()).code())
                : game.text("game");
    }

    @Override
    public HelpTopic helpTopic() {
        return rules().host() == Host.FAIR ? HelpTopic.of(GuessGame.of(rules())) : HelpTopic.OPPONENTS;
    }

    @Override
    public void shown() {
        if (session.round().isOver()) {
            showResult();
        }
    }

    /** Who the opponent is, and what sort of round this is. */
    public String getCaption() {
        Attempt attempt = session.attempt();
        var parts = new ArrayList<>(List.of(messages.name("round.opponent", rules().host()), game.range()));
        if (attempt.series() != null) {
            Match match = attempt.series().match();
            parts.add(messages.text("round.gameOf", match.played() + 1, match.games(), match.won()));
            if (!attempt.series().listName().isEmpty() && rules().host() != Host.TRICKY) {
                parts.add(messages.listName(attempt.series().listName()));
            }
        }
        if (attempt.origin() == Origin.RETRY || attempt.origin() == Origin.REPLAY) {
            parts.add(messages.text("round.practice"));
        }
        return String.join(" · ", parts);
    }

    public String getGame() {
        return GuessGame.of(rules()).id();
    }

    public String getPrompt() {
        return game.text("round.prompt");
    }

    public Field getEntry() {
        return entry;
    }

    public ObservableValue<Speech> speechProperty() {
        return speech;
    }

    public Speech getSpeech() {
        return speech.getValue();
    }

    public ObservableValue<BoardState> boardProperty() {
        return board;
    }

    public @Nullable BoardState getBoard() {
        return board.get();
    }

    public @Nullable WordBoardViewModel getWordBoard() {
        return wordBoard;
    }

    /** Absent where the teacher allows no help. */
    public @Nullable CoachViewModel getCoach() {
        return session.allowsHelp() ? coach : null;
    }

    public ObservableValue<RoundControls> controlsProperty() {
        return controls;
    }

    public RoundControls getControls() {
        return controls.getValue();
    }

    /** Plays what is typed or, if nothing is, the number line's marker. */
    public void guess() {
        OptionalInt marker = coach.pointed().getValue();
        if (entry.getText().isBlank()
                && marker.isPresent()
                && board.get() != null
                && board.get().isLine()) {
            pick(marker.getAsInt());
        } else {
            play(() -> session.guess(entry.getText()));
        }
    }

    @Override
    public void pick(int position) {
        play(() -> session.guess(position));
    }

    @Override
    public void point(OptionalInt position) {
        position.ifPresentOrElse(coach::pointAt, coach::pointAway);
    }

    public void hint() {
        if (session.round().isOver()) {
            return;
        }
        if (session.allowsHints()) {
            session.markHinted();
            entry.note(coach.nextHint());
            coach.hinted().getValue().ifPresent(coach::pointAt);
        } else {
            entry.note(messages.text(session.allowsHelp() ? "round.noHints" : "round.noHelp"));
        }
    }

    /** Leaves a round that can no longer be won. A match is left waiting, since its other games can be. */
    public void retry() {
        RoundSession again = games.retry(session, coach.slipTurn().orElseThrow());
        if (session.attempt().series() == null) {
            whenDone(games.giveUp(session.attempt()), done -> navigator.replace(new Route.PlayRound(again)));
        } else {
            navigator.replace(new Route.PlayRound(again));
        }
    }

    public void giveUp() {
        navigator.go(new Route.GiveUp(session));
    }

    /** Called when the end of the round has been shown, and when the player asks for the result again. */
    public void showResult() {
        if (isOpen()) {
            phase.set(Phase.RESULT);
            navigator.go(new Route.RoundResult(session, () -> phase.set(Phase.RESULT_CLOSED)));
        }
    }

    private void play(Supplier<GuessResult> guess) {
        if (session.round().isOver()) {
            return;
        }
        if (guess.get() instanceof GuessResult.Rejected rejected) {
            Refusal refusal = rejected.refusal();
            entry.problem(
                    refusal instanceof Refusal.Empty
                            ? game.text("round.empty")
                            : messages.problems().of(refusal));
            return;
        }
        entry.setText("");
        coach.pointAway();
        if (session.round().isOver()) {
            whenDone(session.saved(), saved -> answer());
        } else {
            answer();
        }
    }

    private void answer() {
        round.set(session.round());
        entry.note(remark());
        sounds.play(getSpeech().getMoment().sound());
    }

    // The line under the board, until a hint or a refusal takes its place.
    private String remark() {
        Round now = round.get();
        if (now.isOver()) {
            return "";
        }
        if (getSpeech().getMoment() == RoundPhase.CAUGHT) {
            return messages.text("round.caught");
        }
        if (isHopeless()) {
            return coach.hopelessLine();
        }
        return coach.remark()
                .filter(said -> session.allowsHelp())
                .orElse(now.turns().size() <= 1 ? firstRemark() : "");
    }

    private String firstRemark() {
        if (wordBoard != null) {
            return messages.text("round.dictionary");
        }
        return rules().host() == Host.LIAR ? game.text("round.doubt") : "";
    }

    private boolean canRetry() {
        return isHopeless()
                && session.attempt().task() == null
                && coach.slipTurn().isPresent();
    }

    private boolean isHopeless() {
        return session.allowsHelp() && !round.get().isOver() && coach.hopeless().getValue();
    }

    private void drawBoard() {
        board.set(BoardState.of(messages, round.get())
                .withMidpoint(session.allowsHelp())
                .splitAt(coach.previewed())
                .spotlighting(coach.hinted().getValue().stream().boxed().collect(Collectors.toSet())));
    }

    // Typing a value previews it, as pointing at it does.
    private void pointAtTyped(String typed) {
        try {
            coach.pointAt(rules().scale().parse(typed));
        } catch (RefusedException unfinished) {
            coach.pointAway();
        }
    }

    private Rules rules() {
        return session.round().rules();
    }
}
