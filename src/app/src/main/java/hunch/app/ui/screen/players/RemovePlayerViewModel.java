package hunch.app.ui.screen.players;

import hunch.app.model.Player;
import hunch.app.service.players.Players;
import hunch.app.service.players.Roster;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.Route;

/** Asks before a player is removed. */
public final class RemovePlayerViewModel extends ViewModel {
    private final Players players;
    private final Roster roster;
    private final Player player;

    public RemovePlayerViewModel(ViewContext context, Players players, Roster roster, Player player) {
        super(context);
        this.players = players;
        this.roster = roster;
        this.player = player;
    }

    @Override
    public String getTitle() {
        return messages.text("players.removeTitle", PlayerTile.name(messages, roster, player));
    }

    public Player.Picture getPicture() {
        return player.picture();
    }

    public void keep() {
        navigator.go(new Route.EditPlayer(roster, player));
    }

    public void remove() {
        String news = messages.text("players.removed", PlayerTile.name(messages, roster, player));
        whenDone(players.remove(player), rest -> {
            // The screen behind was theirs.
            if (roster.isPlaying(player)) {
                navigator.go(new Route.Home());
            }
            navigator.go(new Route.Everyone(rest, news, null));
        });
    }
}
