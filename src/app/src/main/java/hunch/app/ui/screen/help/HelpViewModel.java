package hunch.app.ui.screen.help;

import hunch.app.ui.mvvm.Choice;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.HelpTopic;
import java.util.List;
import javafx.beans.value.ObservableValue;

/** "How to play", open at the page that suits the screen. */
public final class HelpViewModel extends ViewModel {
    /** A lead-in and its text. */
    public record Point(String lead, String text) {
        public String getLead() {
            return lead;
        }

        public String getText() {
            return text;
        }
    }

    private final Choice<HelpTopic> topic;

    public HelpViewModel(ViewContext context, HelpTopic first) {
        super(context);
        topic = new Choice<>(HelpTopic.all(), page -> messages.text("help.topic." + page.id()), first);
    }

    @Override
    public String getTitle() {
        return messages.text("help.title");
    }

    public Choice<HelpTopic> getTopic() {
        return topic;
    }

    public List<Point> getPoints() {
        return pointsProperty().getValue();
    }

    public ObservableValue<List<Point>> pointsProperty() {
        return topic.valueProperty()
                .map(page -> messages.text("help.page." + page.id())
                        .lines()
                        .map(line -> line.split("\\|", 2))
                        .map(parts -> new Point(parts[0], parts[1]))
                        .toList());
    }
}
