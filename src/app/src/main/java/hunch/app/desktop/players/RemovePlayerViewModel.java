package hunch.app.desktop.players;

import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.base.ViewModel;
import hunch.app.desktop.route.FrontRoute;
import hunch.app.desktop.route.PlayerRoute;
import hunch.app.model.Player;
import hunch.app.play.Players;
import hunch.app.play.Roster;

/** Asks before a player is removed. */
public final class RemovePlayerViewModel extends ViewModel {
    private final Players players;
    private final Roster roster;
    private final Player player;

    public RemovePlayerViewModel(Stagehand context, Players players, Roster roster, Player player) {
        super(context);
        this.players = players;
        this.roster = roster;
        this.player = player;
    }

    @Override
    public String getTitle() {
        return words.text("players.removeTitle", PlayerTile.name(words, roster, player));
    }

    public Player.Picture getPicture() {
        return player.picture();
    }

    public void keep() {
        navigator.go(new PlayerRoute.Edit(roster, player));
    }

    public void remove() {
        String news = words.text("players.removed", PlayerTile.name(words, roster, player));
        whenDone(players.remove(player), rest -> {
            // The screen behind was theirs.
            if (roster.isPlaying(player)) {
                navigator.go(new FrontRoute.Home());
            }
            navigator.go(new PlayerRoute.Everyone(rest, news));
        });
    }
}
