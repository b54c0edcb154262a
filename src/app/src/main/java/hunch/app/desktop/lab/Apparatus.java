package hunch.app.desktop.lab;

import hunch.app.desktop.base.Choice;
import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.lotto.TicketViewModel;
import hunch.app.text.Words;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Simulation;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;

/**
 * What every experiment on one lottery works with.
 *
 * @param open whether the screen is still on show
 * @param free whether the player sets the experiment up, and not a lesson
 */
record Apparatus(
        Stagehand context, BooleanSupplier open, Pace pace, LongSupplier seeds, TicketViewModel ticket, boolean free) {
    Words words() {
        return context.words();
    }

    Lottery lottery() {
        return ticket.lottery();
    }

    /** A new series for the ticket, or nothing and a message under a ticket that is not valid. */
    Optional<Simulation> simulation() {
        return ticket.submit().map(valid -> new Simulation(valid, seeds.getAsLong()));
    }

    Choice<RunLength> lengths(RunLength first, List<RunLength> options) {
        return new Choice<>(options, length -> words().text(Words.key("lab.length", length), length.draws()), first);
    }
}
