package hunch.app.ui.screen.round;

import hunch.app.messages.CoachReasons;
import hunch.app.messages.GuessMessages;
import hunch.app.messages.Hints;
import hunch.app.model.Attempt;
import hunch.app.model.GuessGame;
import hunch.app.service.games.Games;
import hunch.app.service.games.RoundSession;
import hunch.app.service.school.HomeworkProgress;
import hunch.app.ui.art.HostSpeech;
import hunch.app.ui.board.BoardInput;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.Flag;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.Confirmation;
import hunch.app.ui.route.HelpTopic;
import hunch.app.ui.route.Route;
import hunch.app.ui.screen.round.RoundControls.Footer;
import hunch.app.ui.screen.word.WordBoardViewModel;
import hunch.app.ui.sound.Sounds;
import hunch.core.guess.GuessResult;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** A round of Number, Letter or Word. */
public final class RoundViewModel extends ViewModel implements BoardInput {
    private final RoundSession session;
    private final Games games;
    private final Sounds sounds;
    private final GuessMessages game;
    private final RoundText text;
    private final Hints hints = new Hints(messages);
    private final Flag coachOn;
    private final RoundOptions options;
    private final Field entry = new Field();
    private final ObjectProperty<Round> round;
    private final ObjectProperty<Footer> footer;
    private final BooleanProperty anywayOffered = new SimpleBooleanProperty();
    private final BoardViewModel board;
    private final @Nullable WordBoardViewModel wordBoard;
    private final @Nullable MatchViewModel match;
    private final ObservableValue<Speech> speech;
    private final ObservableValue<HostSpeech> host;
    private final ObservableValue<RoundControls> controls;
    private int ruledOutPick;

    public RoundViewModel(
            ViewContext context, RoundSession session, Games games, Sounds sounds, Flag coachOn, RoundOptions options) {
        super(context);
        this.session = session;
        this.games = games;
        this.sounds = sounds;
        this.coachOn = coachOn;
        this.options = options;
        game = messages.about(rules());
        text = new RoundText(messages, session);
        round = new SimpleObjectProperty<>(session.round());
        footer = new SimpleObjectProperty<>(session.round().isOver() ? Footer.RESULT : Footer.ENTRY);
        ObservableValue<Boolean> coached =
                Bindings.createBooleanBinding(() -> coachOn.isOn() && session.allowsHelp(), coachOn.onProperty());
        board = new BoardViewModel(messages, round, session.allowsHelp(), coached);
        int variety = session.attempt().token().hashCode() & 0xffff;
        speech = Bindings.createObjectBinding(
                () -> new Speech(messages, round.get(), coached.getValue(), variety), round, coached);
        host = speech.map(now -> now.under(text.caption()));
        controls = Bindings.createObjectBinding(
                () -> new RoundControls(
                        messages, session, round.get(), footer.get(), slipTurn().isPresent()),
                round,
                footer,
                board.outlookProperty());
        wordBoard = GuessGame.of(rules()) == GuessGame.WORD
                ? new WordBoardViewModel(
                        messages,
                        round,
                        HomeworkProgress.shuffledWords(session.attempt()),
                        entry.textProperty(),
                        this::guess)
                : null;
        Attempt.Series series = session.attempt().series();
        match = series == null
                ? null
                : new MatchViewModel(
                        messages, series.match(), options, round, controls.map(RoundControls::isOptionsOffered));
        if (match != null) {
            whenDone(games.earlierInMatch(session.attempt()), match::showEarlier);
        }
        entry.textProperty().subscribe(board::pointAtTyped);
        entry.lineProperty().subscribe((was, now) -> anywayOffered.set(false));
        coached.subscribe(on -> entry.note(text.remark(round.get(), board.strip())));
    }

    @Override
    public String getTitle() {
        return text.title(games.today());
    }

    @Override
    public HelpTopic helpTopic() {
        if (session.attempt().day() != null && session.round().isOver()) {
            return HelpTopic.DAILIES;
        }
        return rules().host() == Host.FAIR ? HelpTopic.of(GuessGame.of(rules())) : HelpTopic.OPPONENTS;
    }

    @Override
    public void shown() {
        if (session.round().isOver()) {
            showResult();
        }
    }

    @Override
    public void dockClosed() {
        footer.set(Footer.RESULT_CLOSED);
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

    public ObservableValue<HostSpeech> hostProperty() {
        return host;
    }

    public HostSpeech getHost() {
        return host.getValue();
    }

    public BoardViewModel getBoard() {
        return board;
    }

    public @Nullable WordBoardViewModel getWordBoard() {
        return wordBoard;
    }

    public @Nullable MatchViewModel getMatch() {
        return match;
    }

    public RoundOptions getOptions() {
        return options;
    }

    public Flag getCoachOn() {
        return coachOn;
    }

    public ObservableValue<RoundControls> controlsProperty() {
        return controls;
    }

    public RoundControls getControls() {
        return controls.getValue();
    }

    public ObservableValue<Boolean> anywayOfferedProperty() {
        return anywayOffered;
    }

    public boolean isAnywayOffered() {
        return anywayOffered.get();
    }

    /** Plays what is typed or, if nothing is, the number line's marker. */
    public void guess() {
        OptionalInt marker = board.marker();
        if (entry.getText().isBlank() && marker.isPresent()) {
            pick(marker.getAsInt());
        } else if (match == null || !match.answer(entry.getText())) {
            play(() -> session.guess(entry.getText()));
        }
    }

    /** A tile that is ruled out costs nothing: it says why, and offers {@link #guessAnyway}. */
    @Override
    public void pick(int position) {
        Round now = session.round();
        Optional<String> whyOut = now.isOver() || now.clueFor(position).isPresent()
                ? Optional.empty()
                : new CoachReasons(messages, now).ruledOut(position);
        if (whyOut.isPresent()) {
            entry.note(messages.text("round.noCost", whyOut.get()));
            ruledOutPick = position;
            anywayOffered.set(true);
        } else {
            play(() -> session.guess(position));
        }
    }

    public void guessAnyway() {
        if (isAnywayOffered()) {
            play(() -> session.guess(ruledOutPick));
        }
    }

    @Override
    public void point(OptionalInt position) {
        board.point(position);
    }

    public void hint() {
        if (session.round().isOver()) {
            return;
        }
        if (session.allowsHelp()) {
            if (!session.attempt().hinted()) {
                session.markHinted();
                whenSaved(session.saved(), () -> {});
            }
            Hints.Hint hint = hints.next(session.round());
            entry.note(hint.text());
            board.spotlight(hint.position());
        } else {
            entry.note(messages.text(session.attempt().day() != null ? "round.noHints" : "round.noHelp"));
        }
    }

    /** Leaves a round that can no longer be won. A match is left waiting, since its other games can be. */
    public void retry() {
        RoundSession again = games.retry(session, slipTurn().orElseThrow());
        if (session.attempt().series() == null) {
            whenDone(games.giveUp(session.attempt()), done -> navigator.replace(new Route.PlayRound(again)));
        } else {
            navigator.replace(new Route.PlayRound(again));
        }
    }

    public void giveUp() {
        navigator.confirm(
                new Confirmation(
                        messages.text(match == null ? "giveUp.round" : "giveUp.match"),
                        messages.text("giveUp.line"),
                        messages.text("giveUp.keep"),
                        messages.text("round.giveUp")),
                () -> whenDone(games.giveUp(session.attempt()), done -> navigator.replace(new Route.Home())));
    }

    /** Called when the end of the round has been shown, and when the player asks for the result again. */
    public void showResult() {
        // Leaving the screen ends its animations, and the last of them calls this.
        if (isOpen()) {
            footer.set(Footer.RESULT);
            navigator.go(new Route.RoundResult(session));
        }
    }

    private void play(Supplier<GuessResult> guess) {
        if (session.round().isOver()) {
            return;
        }
        if (guess.get() instanceof GuessResult.Rejected rejected) {
            entry.problem(text.refusal(rejected.refusal()));
            return;
        }
        entry.setText("");
        board.spotlight(OptionalInt.empty());
        if (session.round().isOver()) {
            whenSaved(session.saved(), this::answer);
        } else {
            whenSaved(session.saved(), () -> {});
            answer();
        }
    }

    private void answer() {
        round.set(session.round());
        entry.note(text.remark(round.get(), board.strip()));
        sounds.play(getSpeech().getPhase().sound());
    }

    /** The turn that Retry goes back to, once Tricky can no longer be beaten. */
    private OptionalInt slipTurn() {
        return board.strip()
                .filter(strip -> strip.isHopeless() && session.attempt().assigned() == null)
                .map(CoachStrip::slipTurn)
                .orElse(OptionalInt.empty());
    }

    private Rules rules() {
        return session.round().rules();
    }
}
