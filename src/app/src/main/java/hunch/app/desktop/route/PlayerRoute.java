package hunch.app.desktop.route;

import hunch.app.model.Player;
import hunch.app.play.Roster;
import org.jspecify.annotations.Nullable;

/** Who is playing. */
public sealed interface PlayerRoute extends Route {
    /** Makes the page of each. */
    interface Pages<P> {
        P players(String news);

        P everyone(Roster roster, String news);

        P edit(Roster roster, @Nullable Player player);

        P remove(Roster roster, Player player);
    }

    /** Everyone on this machine, with a line about what has just been done, if anything. */
    record Players(String news) implements PlayerRoute {
        public Players() {
            this("");
        }

        @Override
        public <P> P open(Route.Places<P> places) {
            return places.players().players(news);
        }
    }

    /** The same, once the history has said who there is. */
    record Everyone(Roster roster, String news) implements PlayerRoute {
        @Override
        public <P> P open(Route.Places<P> places) {
            return places.players().everyone(roster, news);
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
