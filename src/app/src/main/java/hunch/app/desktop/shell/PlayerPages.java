package hunch.app.desktop.shell;

import hunch.app.desktop.players.PlayerViewModel;
import hunch.app.desktop.players.PlayersViewModel;
import hunch.app.desktop.players.RemovePlayerViewModel;
import hunch.app.desktop.route.PlayerRoute;
import hunch.app.model.Player;
import hunch.app.play.Roster;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Makes the page of each {@link PlayerRoute}. */
record PlayerPages(Wiring wiring) implements PlayerRoute.Pages<Destination> {
    @Override
    public Detour players(@Nullable Path arriving) {
        return new Detour(
                wiring.play().players().roster().thenApply(roster -> new PlayerRoute.Everyone(roster, "", arriving)));
    }

    @Override
    public Page everyone(Roster roster, String news, @Nullable Path arriving) {
        return Page.sheet(
                "players",
                new PlayersViewModel(
                        wiring.context(), wiring.play().players(), wiring.natives(), roster, news, arriving));
    }

    @Override
    public Page edit(Roster roster, @Nullable Player player) {
        return Page.sheet(
                "player",
                new PlayerViewModel(wiring.context(), wiring.play().players(), wiring.saver(), roster, player));
    }

    @Override
    public Page remove(Roster roster, Player player) {
        return Page.sheet(
                "player-remove",
                new RemovePlayerViewModel(wiring.context(), wiring.play().players(), roster, player));
    }
}
