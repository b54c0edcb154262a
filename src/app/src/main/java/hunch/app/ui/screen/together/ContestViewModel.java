package hunch.app.ui.screen.together;

import hunch.app.messages.Messages;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.Confirmation;
import hunch.app.ui.route.HelpTopic;
import hunch.app.ui.route.Route;
import hunch.app.ui.route.TogetherMode;
import hunch.app.ui.sound.Sound;
import hunch.app.ui.sound.Sounds;
import hunch.core.challenge.Challenge;
import hunch.core.coach.Referee;
import hunch.core.detective.DetectiveGame;
import hunch.core.guess.Round;
import hunch.core.together.Contest;
import hunch.core.together.SecretRules;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** One round of hide and seek, or between teams. Nothing of it is stored. */
public final class ContestViewModel extends ViewModel {
    private final Contest contest;
    private final Sounds sounds;
    private final ContestPanel.Owner owner;
    private final ObjectProperty<ContestPanel> panel = new SimpleObjectProperty<>();
    private final ObjectProperty<ContestState> state = new SimpleObjectProperty<>();
    private final BooleanProperty resultClosed = new SimpleBooleanProperty();
    private boolean begun;

    public ContestViewModel(ViewContext context, Contest contest, RandomGenerator random, Sounds sounds) {
        super(context);
        this.contest = contest;
        this.sounds = sounds;
        begun = contest.standings().isBegun();
        owner = new ContestPanel.Owner(messages, contest, this::moved);
        if (contest.isRefereed() && contest.rules() instanceof SecretRules.Guessing guessing) {
            show(new GuessPanel(owner, Referee.start(guessing.rules())));
        } else if (contest.hider().isPresent()) {
            show(new HidingPanel(owner, random, hidden -> {
                begun = true;
                begin(hidden);
            }));
        } else {
            begin(contest.rules().withRandomSecret(random));
        }
    }

    @Override
    public String getTitle() {
        return messages.name("together.mode", contest.hider().isPresent() ? TogetherMode.SEEK : TogetherMode.TEAMS);
    }

    @Override
    public HelpTopic helpTopic() {
        return HelpTopic.TOGETHER;
    }

    @Override
    public void takeOver(ViewModel before) {
        if (before instanceof ContestViewModel left) {
            left.getPanel().copyFor(owner).ifPresent(this::show);
            begun = left.begun;
            showResult();
        }
    }

    @Override
    public Optional<Confirmation> questionBeforeLeaving() {
        boolean decided = getState().isOver() && getState().after().standings().isOver();
        return decided || !begun ? Optional.empty() : Optional.of(leaving(messages, "together.leave.match"));
    }

    @Override
    public void dockClosed() {
        resultClosed.set(true);
    }

    public String getGame() {
        return SecretGame.of(contest.rules()).id();
    }

    public ObservableValue<ContestPanel> panelProperty() {
        return panel;
    }

    public ContestPanel getPanel() {
        return panel.get();
    }

    public ObservableValue<ContestState> stateProperty() {
        return state;
    }

    public ContestState getState() {
        return state.get();
    }

    public ObservableValue<Boolean> resultClosedProperty() {
        return resultClosed;
    }

    public boolean isResultClosed() {
        return resultClosed.get();
    }

    public void showResult() {
        if (getState().isOver()) {
            resultClosed.set(false);
            navigator.go(new Route.ContestResult(getState().after()));
        }
    }

    static Confirmation leaving(Messages messages, String titleKey) {
        return new Confirmation(
                messages.text(titleKey),
                messages.text("together.leave.line"),
                messages.text("giveUp.keep"),
                messages.text("together.leave.confirm"));
    }

    private void begin(Challenge round) {
        show(
                round instanceof Challenge.Detective detective
                        ? new TicketPanel(owner, DetectiveGame.start(detective.setup()), List.of())
                        : new GuessPanel(owner, Round.start(((Challenge.Single) round).setup())));
    }

    private void show(ContestPanel next) {
        panel.set(next);
        state.set(new ContestState(messages, contest, next));
    }

    private void moved() {
        begun = true;
        int before = getState().guesses();
        show(getPanel());
        if (getState().isOver()) {
            sounds.play(getState().isFound() ? Sound.WIN : Sound.LOSS);
            showResult();
        } else if (getState().guesses() > before) {
            sounds.play(Sound.GUESS);
        }
    }
}
