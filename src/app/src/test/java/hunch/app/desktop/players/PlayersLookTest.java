package hunch.app.desktop.players;

import hunch.app.desktop.LookTestBase;
import hunch.app.desktop.route.PlayerRoute;
import hunch.app.play.Players;
import hunch.app.play.Roster;
import hunch.core.challenge.PlayerName;
import java.util.stream.Stream;

class PlayersLookTest extends LookTestBase {
    private static final String LONGEST = "Maximiliane Wilhelmina von Hohenzollern!";

    @Override
    protected void visit() {
        look("players-alone", new PlayerRoute.Players());
        Players players = shell.play().players();
        Stream.of("Ana", "Ben", "Chloé", "Mia_B", "Ελένη", "Олег", "Jean-Baptiste", "Zoe", "Noah", "Ida", LONGEST)
                .forEach(name -> players.choose(PlayerName.of(name)).join());
        Roster roster = players.roster().join();
        look("players", new PlayerRoute.Players());
        look("player-new", new PlayerRoute.Edit(roster, null));
        look("player", new PlayerRoute.Edit(roster, roster.current()));
        look("player-remove", new PlayerRoute.Remove(roster, roster.current()));
    }
}
