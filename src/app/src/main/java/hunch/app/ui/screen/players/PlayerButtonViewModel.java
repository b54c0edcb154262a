package hunch.app.ui.screen.players;

import hunch.app.messages.Messages;
import hunch.app.model.Player;
import hunch.app.service.players.Roster;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.route.Route;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The header's button for the players: the current one, or a plain figure for someone who plays alone. */
public final class PlayerButtonViewModel {
    private final ViewContext context;
    private final ObservableValue<State> state;

    public PlayerButtonViewModel(ViewContext context, ObservableValue<Roster> roster) {
        this.context = context;
        state = Bindings.createObjectBinding(() -> new State(context.messages(), roster.getValue()), roster);
    }

    public ObservableValue<State> stateProperty() {
        return state;
    }

    public State getState() {
        return state.getValue();
    }

    public void open() {
        context.navigator().go(new Route.Players());
    }

    /** What the button shows. */
    public record State(Messages messages, Roster roster) {
        private static final int ROOM = 12;

        public String getName() {
            return PlayerTile.shortened(wholeName(), ROOM);
        }

        private String wholeName() {
            return roster.isAlone() ? "" : PlayerTile.name(messages, roster, roster.current());
        }

        public Player.@Nullable Picture getPicture() {
            return roster.isAlone() ? null : roster.current().picture();
        }

        public String getSpoken() {
            return (messages.text("players.title") + " " + wholeName()).strip();
        }
    }
}
