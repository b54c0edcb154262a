package hunch.app.ui.screen.lab;

import hunch.app.messages.Messages;
import hunch.app.ui.mvvm.Choice;
import hunch.app.ui.mvvm.LatestTask;
import hunch.app.ui.screen.lotto.TicketViewModel;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/**
 * What the lab's experiments share.
 *
 * @param tickets the ticket of whichever lottery is chosen
 * @param tasks makes tasks that answer nothing once the lab is closed
 */
record ExperimentContext(
        Messages messages,
        Pace pace,
        LongSupplier seeds,
        Supplier<TicketViewModel> tickets,
        Supplier<LatestTask> tasks) {

    Choice<RunLength> lengths(RunLength first, RunLength... options) {
        return new Choice<>(
                List.of(options), length -> messages.text(Messages.key("lab.length", length), length.draws()), first);
    }
}
