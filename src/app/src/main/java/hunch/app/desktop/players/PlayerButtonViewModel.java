package hunch.app.desktop.players;

import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.route.PlayerRoute;
import hunch.app.model.Player;
import hunch.app.play.Roster;
import hunch.app.text.Words;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The header's way to "Who is playing?": the current player, or only a quiet figure for someone who plays alone. */
public final class PlayerButtonViewModel {
    private final Stagehand context;
    private final ObservableValue<State> state;

    public PlayerButtonViewModel(Stagehand context, ObservableValue<Roster> roster) {
        this.context = context;
        state = Bindings.createObjectBinding(() -> new State(context.words(), roster.getValue()), roster);
    }

    public ObservableValue<State> stateProperty() {
        return state;
    }

    public State getState() {
        return state.getValue();
    }

    public void open() {
        context.navigator().go(new PlayerRoute.Players());
    }

    /** What the button shows. */
    public record State(Words words, Roster roster) {
        private static final int ROOM = 12;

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
