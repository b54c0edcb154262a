package hunch.app.ui.screen.lab;

import hunch.app.messages.Messages;
import hunch.app.ui.mvvm.Choice;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.screen.lotto.TicketViewModel;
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
record ExperimentContext(
        ViewContext context,
        BooleanSupplier open,
        Pace pace,
        LongSupplier seeds,
        TicketViewModel ticket,
        boolean free) {
    Messages messages() {
        return context.messages();
    }

    Lottery lottery() {
        return ticket.lottery();
    }

    /** A new series for the ticket, or nothing and a message under a ticket that is not valid. */
    Optional<Simulation> simulation() {
        return ticket.submit().map(valid -> new Simulation(valid, seeds.getAsLong()));
    }

    Choice<RunLength> lengths(RunLength first, List<RunLength> options) {
        return new Choice<>(
                options, length -> messages().text(Messages.key("lab.length", length), length.draws()), first);
    }
}
