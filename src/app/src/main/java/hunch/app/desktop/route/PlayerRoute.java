package hunch.app.desktop.route;

import hunch.app.model.Player;
import hunch.app.play.Roster;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Who is playing. */
public sealed interface PlayerRoute extends Route {
    /** Makes the page of each. */
    interface Pages<P> {
        P players(@Nullable Path arriving);

        P everyone(Roster roster, String news, @Nullable Path arriving);

        P edit(Roster roster, @Nullable Player player);

        P remove(Roster roster, Player player);
    }

    /** Everyone on this machine. */
    record Players() implements PlayerRoute {
        @Override
        public <P> P open(Route.Places<P> places) {
            return places.players().players(null);
        }
    }

    /** The same, for a saved player's file that was dropped on the window. */
    record BringIn(Path file) implements PlayerRoute {
        @Override
        public <P> P open(Route.Places<P> places) {
            return places.players().players(file);
        }
    }

    /** Where those lead once the history has said who there is, with a line about what has just been done. */
    record Everyone(Roster roster, String news, @Nullable Path arriving) implements PlayerRoute {
        public Everyone(Roster roster, String news) {
            this(roster, news, null);
        }

        @Override
        public <P> P open(Route.Places<P> places) {
            return places.players().everyone(roster, news, arriving);
        }
    }

    /** A player's name and picture. With no player, a new one's. */
    record Edit(Roster roster, @Nullable Player player) implements PlayerRoute {
        @Override
        public <P> P open(Route.Places<P> places) {
            return places.players().edit(roster, player);
        }
    }

    /** The question before a player is removed. */
    record Remove(Roster roster, Player player) implements PlayerRoute {
        @Override
        public <P> P open(Route.Places<P> places) {
            return places.players().remove(roster, player);
        }
    }
}
