package hunch.app.ui.screen.together;

import hunch.app.service.players.Roster;
import hunch.app.service.settings.Preferences;
import hunch.app.ui.art.HostSpeech;
import hunch.app.ui.art.Mood;
import hunch.app.ui.mvvm.Choice;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.HelpTopic;
import hunch.app.ui.route.Route;
import hunch.app.ui.route.TogetherMode;
import hunch.core.guess.Host;
import hunch.core.together.Contest;
import hunch.core.together.SeekStandings;
import hunch.core.together.Standings;
import hunch.core.together.TeamStandings;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Before playing together: who takes part and, for a contest, the game and its length. */
public final class SetupViewModel extends ViewModel {
    private final TogetherMode mode;
    private final NamesForm names;
    private final @Nullable RulesChooser chooser;
    private final Choice<Integer> length;

    public SetupViewModel(ViewContext context, Route.TogetherSetup route, Roster roster, Preferences preferences) {
        super(context);
        mode = route.mode();
        names = new NamesForm(messages, mode, roster);
        names.fill(route.names());
        chooser = switch (mode) {
            case SEEK -> new RulesChooser(messages, RulesChooser.Purpose.SEEK, preferences);
            case TEAMS -> new RulesChooser(messages, RulesChooser.Purpose.TEAMS, preferences);
            case DRAW -> null;
        };
        length = mode == TogetherMode.SEEK
                ? new Choice<>(List.of(1, 3, 5), String::valueOf, 3)
                : new Choice<>(List.of(1, 2, 3), String::valueOf, 1);
    }

    @Override
    public String getTitle() {
        return messages.name("together.mode", mode);
    }

    @Override
    public HelpTopic helpTopic() {
        return HelpTopic.TOGETHER;
    }

    @Override
    public void takeOver(ViewModel before) {
        if (before instanceof SetupViewModel left) {
            names.fill(left.names.typed());
            length.setValue(left.length.getValue());
            if (chooser != null && left.chooser != null) {
                left.chooser.rules().getValue().ifPresent(chooser::fill);
            }
        }
    }

    public HostSpeech getSpeech() {
        return new HostSpeech(Host.FAIR, Mood.HAPPY, "", messages.name("together.rule", mode), "");
    }

    public NamesForm getNames() {
        return names;
    }

    public @Nullable RulesChooser getChooser() {
        return chooser;
    }

    public boolean isContest() {
        return chooser != null;
    }

    public Choice<Integer> getLength() {
        return length;
    }

    public String getLengthLabel() {
        return messages.text(mode == TogetherMode.SEEK ? "together.bestOf" : "together.roundsEach");
    }

    public ObservableValue<Boolean> readyProperty() {
        return chooser == null
                ? new SimpleBooleanProperty(true)
                : chooser.rules().map(Optional::isPresent);
    }

    public boolean isReady() {
        return readyProperty().getValue();
    }

    public void start() {
        names.submit().flatMap(this::firstPage).ifPresent(route -> {
            navigator.returnTo(new Route.TogetherSetup(mode, names.typed()));
            navigator.go(route);
        });
    }

    private Optional<Route> firstPage(List<String> sides) {
        if (chooser == null) {
            return Optional.of(new Route.SharedDraw(sides));
        }
        Standings standings = mode == TogetherMode.SEEK
                ? SeekStandings.start(length.getValue())
                : TeamStandings.start(sides.size(), length.getValue());
        return chooser.rules().getValue().map(rules -> new Route.ContestRound(new Contest(sides, rules, standings)));
    }
}
