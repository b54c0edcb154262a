package hunch.app.desktop.players;

import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.route.PlayerRoute;
import hunch.app.model.Player;
import hunch.app.play.Players;
import hunch.app.play.Roster;
import hunch.app.text.Words;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The header's way to "Who is playing?": the current player, or only a quiet figure for someone who plays alone. */
public final class PlayerButtonViewModel {
    private final Stagehand context;
    private final ObjectProperty<Roster> roster =
            new SimpleObjectProperty<>(new Roster(List.of(Player.FIRST), Player.FIRST));

    public PlayerButtonViewModel(Stagehand context, Players players) {
        this.context = context;
        players.watch(latest -> context.ui().execute(() -> roster.set(latest)));
    }

    public ObservableValue<State> stateProperty() {
        return roster.map(latest -> new State(context.words(), latest));
    }

    public State getState() {
        return new State(context.words(), roster.get());
    }

    public void open() {
        context.navigator().go(new PlayerRoute.Players());
    }

    /** What the button shows. */
    public record State(Words words, Roster roster) {
        private static final int ROOM = 11;

        public String getName() {
            return PlayerTile.shortened(wholeName(), ROOM);
        }

        private String wholeName() {
            return roster.isAlone() ? "" : PlayerTile.name(words, roster, roster.current());
        }

        public Player.@Nullable Picture getPicture() {
            return roster.isAlone() ? null : roster.current().picture();
        }

        public String getSpoken() {
            return (words.text("players.title") + " " + wholeName()).strip();
        }
    }
}
