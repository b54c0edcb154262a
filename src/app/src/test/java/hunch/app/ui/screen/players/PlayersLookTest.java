package hunch.app.ui.screen.players;

import hunch.app.service.players.Players;
import hunch.app.service.players.Roster;
import hunch.app.ui.LookTestBase;
import hunch.app.ui.route.Route;
import hunch.core.challenge.PlayerName;
import java.util.stream.Stream;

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
        look("player-new", new Route.EditPlayer(roster, null));
        look("player", new Route.EditPlayer(roster, roster.current()));
        look("player-remove", new Route.RemovePlayer(roster, roster.current()));
    }
}
