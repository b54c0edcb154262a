package hunch.app.ui.screen.players;

import hunch.app.service.AppServices;
import hunch.app.service.players.Players;
import hunch.app.service.players.Roster;
import hunch.app.testing.Fixtures;
import hunch.app.testing.Launches;
import hunch.app.ui.LookTestBase;
import hunch.app.ui.route.Route;
import hunch.core.challenge.PlayerName;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

class PlayersLookTest extends LookTestBase {
    private static final String LONGEST = "Maximiliane Wilhelmina von Hohenzollern!";

    @Override
    protected void visit() {
        look("players-alone", new Route.Players());
        Players players = shell.services().players();
        Stream.of("Ana", "Ben", "Chloé", "Mia_B", "Ελένη", "Олег", "Jean-Baptiste", "Zoe", "Noah", "Ida", LONGEST)
                .forEach(name -> players.choose(PlayerName.of(name)).join());
        Roster roster = players.roster().join();
        look("players", new Route.Players());
        look("player-new", new Route.EditPlayer(null));
        look("player", new Route.EditPlayer(roster.current()));
        Path file = folder.resolve("namesake.hunch");
        AppServices elsewhere = new Launches(folder.resolve("elsewhere")).terminalAs(LONGEST);
        Uncheck.run(() -> elsewhere
                .transfer(Runnable::run)
                .save(elsewhere.players().known().current(), file));
        look("player-namesake", new Route.ImportPlayer(file));
        look("player-refused", new Route.ImportPlayer(Fixtures.file(folder, "notes.hunch", "Ana")));
    }
}
