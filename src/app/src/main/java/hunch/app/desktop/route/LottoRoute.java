package hunch.app.desktop.route;

import hunch.core.lotto.Draw;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Ticket;

/** Lotto and its lab. */
public sealed interface LottoRoute extends Route {
    /** Makes the page of each. */
    interface Pages<P> {
        P play(Lottery lottery);

        P result(Draw draw, Runnable playAgain);

        P rules(Lottery lottery);

        P lab(Ticket ticket);

        P labRules(Lottery lottery);

        P chanceStep(int index);
    }

    /** A ticket and its draw. */
    record Play(Lottery lottery) implements LottoRoute {
        @Override
        public <P> P open(Places<P> places) {
            return places.lotto().play(lottery);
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

    /** The lab. */
    record Lab(Ticket ticket) implements LottoRoute {
        @Override
        public <P> P open(Places<P> places) {
            return places.lotto().lab(ticket);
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
