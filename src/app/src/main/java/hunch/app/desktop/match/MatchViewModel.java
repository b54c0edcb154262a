package hunch.app.desktop.match;

import hunch.app.desktop.base.Navigator;
import hunch.app.desktop.base.Services;
import hunch.app.desktop.base.Topic;
import hunch.app.desktop.base.ViewModel;
import hunch.app.model.Setting;
import hunch.app.play.LetterSupply;
import hunch.core.guess.Host;
import hunch.core.guess.Match;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.Property;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Before a Letter match: how many games, and from which list. */
public final class MatchViewModel extends ViewModel {
    /** The list in use, as the screen describes it. */
    public record ListInUse(String name, String detail, boolean own, int mostGames, String limitNote) {}

    private final Rules rules;
    private final LetterSupply letters;
    private final ObjectProperty<Integer> games;
    private final ReadOnlyObjectWrapper<ListInUse> list = new ReadOnlyObjectWrapper<>();

    public MatchViewModel(Services services, Navigator navigator, Rules rules) {
        super(services, navigator);
        this.rules = rules;
        letters = services.letters();
        games = new SimpleObjectProperty<>(services.settings().get(Setting.MATCH_GAMES));
        describeList();
    }

    @Override
    public String title() {
        return words.name("game", Scale.Kind.LETTER);
    }

    @Override
    public Topic helpTopic() {
        return Topic.LETTER;
    }

    public String rulesLine() {
        return words.text("match.rules", words.about(rules).summary());
    }

    public List<Integer> choices() {
        return IntStream.rangeClosed(1, Match.MAX_GAMES).boxed().toList();
    }

    public Property<Integer> games() {
        return games;
    }

    public ObservableValue<ListInUse> list() {
        return list.getReadOnlyProperty();
    }

    /** Ignores a number of games that is not on offer. */
    public void choose(int count) {
        if (count >= 1 && count <= list.get().mostGames()) {
            games.set(count);
        }
    }

    public void openList() {
        services.natives().chooseLetterFile().ifPresent(services::openLetters);
        describeList();
    }

    public void useBuiltIn() {
        letters.useBuiltIn();
        describeList();
    }

    public void restartList() {
        letters.restart();
        describeList();
    }

    public void start() {
        services.settings().set(Setting.MATCH_GAMES, games.get());
        navigator.play(services.games().startMatch(rules, games.get(), letters));
    }

    private void describeList() {
        int most = letters.mostGames(rules.host());
        games.set(Math.max(1, Math.min(games.get(), most)));
        list.set(new ListInUse(
                words.listName(letters.name()),
                rules.host() == Host.TRICKY
                        ? words.text("match.trickyTakesNone")
                        : words.text("match.position", letters.position() + 1, letters.size()),
                !letters.name().isEmpty(),
                most,
                most < Match.MAX_GAMES ? words.text("match.shortList", most) : ""));
    }
}
