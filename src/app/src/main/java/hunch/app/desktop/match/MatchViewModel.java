package hunch.app.desktop.match;

import hunch.app.desktop.base.Choice;
import hunch.app.desktop.base.Natives;
import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.base.ViewModel;
import hunch.app.desktop.route.RoundRoute;
import hunch.app.desktop.route.Topic;
import hunch.app.model.GuessGame;
import hunch.app.model.Setting;
import hunch.app.play.Games;
import hunch.app.play.LetterFileException;
import hunch.app.play.LetterSupply;
import hunch.app.play.Preferences;
import hunch.core.guess.Host;
import hunch.core.guess.Match;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Before a Letter match: how many games, and from which list. */
public final class MatchViewModel extends ViewModel {

    private final Rules rules;
    private final LetterSupply letters;
    private final Games games;
    private final Preferences preferences;
    private final Natives natives;
    private final Choice<Integer> length;
    private final ObjectProperty<ListInUse> list = new SimpleObjectProperty<>();

    public MatchViewModel(
            Stagehand context,
            Games games,
            LetterSupply letters,
            Preferences preferences,
            Natives natives,
            Rules rules) {
        super(context);
        this.rules = rules;
        this.games = games;
        this.letters = letters;
        this.preferences = preferences;
        this.natives = natives;
        length = new Choice<>(
                IntStream.rangeClosed(1, Match.MAX_GAMES).boxed().toList(),
                String::valueOf,
                preferences.get(Setting.MATCH_GAMES));
        describeList();
    }

    @Override
    public String getTitle() {
        return words.name("game", Scale.Kind.LETTER);
    }

    @Override
    public Topic helpTopic() {
        return Topic.of(GuessGame.LETTER);
    }

    public String getRulesLine() {
        return words.text("match.rules", words.about(rules).summary());
    }

    public Choice<Integer> getLength() {
        return length;
    }

    public ListInUse getList() {
        return listProperty().getValue();
    }

    public ObservableValue<ListInUse> listProperty() {
        return list;
    }

    public void openList() {
        natives.chooseFile(words.text("match.chooserTitle")).ifPresent(file -> {
            try {
                letters.open(file);
                navigator.notice("");
            } catch (LetterFileException problem) {
                navigator.notice(words.problems().of(problem));
            }
        });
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
        preferences.set(Setting.MATCH_GAMES, length.getValue());
        navigator.replace(new RoundRoute.Play(games.startMatch(rules, length.getValue(), letters)));
    }

    private void describeList() {
        int most = letters.mostGames(rules.host());
        length.setValue(Math.max(1, Math.min(length.getValue(), most)));
        length.offerOnly(count -> count <= most);
        list.set(new ListInUse());
    }

    /** The list in use, as the screen describes it. */
    public final class ListInUse {
        public String getName() {
            return words.listName(letters.name());
        }

        public String getDetail() {
            return rules.host() == Host.TRICKY
                    ? words.text("match.trickyTakesNone")
                    : words.text("match.position", letters.position() + 1, letters.size());
        }

        public boolean isOwn() {
            return !letters.name().isEmpty();
        }

        public String getLimit() {
            int most = letters.mostGames(rules.host());
            return most < Match.MAX_GAMES ? words.text("match.shortList", most) : "";
        }
    }
}
