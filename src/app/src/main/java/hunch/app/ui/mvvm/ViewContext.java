package hunch.app.ui.mvvm;

import hunch.app.messages.Messages;
import hunch.app.ui.route.Navigator;
import java.util.concurrent.Executor;

/** What every view-model needs: the messages, the navigator and the UI thread. */
public record ViewContext(Messages messages, Navigator navigator, Executor ui) {
    public LatestTask newTask() {
        return new LatestTask(ui);
    }
}
