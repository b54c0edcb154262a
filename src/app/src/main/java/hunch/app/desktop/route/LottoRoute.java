package hunch.app.desktop.route;

import hunch.core.lotto.Draw;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Preset;
import hunch.core.lotto.Ticket;
import org.jspecify.annotations.Nullable;

/** Lotto and its lab. */
public sealed interface LottoRoute extends Route {
    /** Makes the page of each. */
    interface Pages<P> {
        P play(Lottery lottery, String ticket);

        P result(Draw draw, Runnable playAgain);

        P rules(Lottery lottery);

        P lab(Ticket ticket, @Nullable Preset named);

        P labRules(Lottery lottery);

        P chanceStep(int index);
    }

    /** A ticket, as far as it is typed, and its draw. */
    record Play(Lottery lottery, String ticket) implements LottoRoute {
        public Play(Lottery lottery) {
            this(lottery, "");
        }

        @Override
        public <P> P open(Places<P> places) {
            return places.lotto().play(lottery, ticket);
        }
    }

    /** The result of the draw on show. */
    record Result(Draw draw, Runnable playAgain) implements LottoRoute {
        @Override
        public <P> P open(Places<P> places) {
            return places.lotto().result(draw, playAgain);
        }
    }

    /** The game's rules. */
    record Rules(Lottery lottery) implements LottoRoute {
        @Override
        public <P> P open(Places<P> places) {
            return places.lotto().rules(lottery);
        }
    }

    /** The lab. Where two presets share the ticket's rules, it shows the one named, or else the game's. */
    record Lab(Ticket ticket, @Nullable Preset named) implements LottoRoute {
        public Lab(Ticket ticket) {
            this(ticket, null);
        }

        @Override
        public <P> P open(Places<P> places) {
            return places.lotto().lab(ticket, named);
        }
    }

    /** A step of Learn's path on chance, counting from 0. */
    record ChanceStep(int index) implements LottoRoute {
        @Override
        public <P> P open(Places<P> places) {
            return places.lotto().chanceStep(index);
        }
    }

    /** The lab's rules. */
    record LabRules(Lottery lottery) implements LottoRoute {
        @Override
        public <P> P open(Places<P> places) {
            return places.lotto().labRules(lottery);
        }
    }
}
