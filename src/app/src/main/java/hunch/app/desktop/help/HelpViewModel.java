package hunch.app.desktop.help;

import hunch.app.desktop.base.Choice;
import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.base.ViewModel;
import hunch.app.desktop.route.Topic;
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

    private final Choice<Topic> topic;

    public HelpViewModel(Stagehand context, Topic first) {
        super(context);
        topic = new Choice<>(Topic.all(), page -> words.text("help.topic." + page.id()), first);
    }

    @Override
    public String getTitle() {
        return words.text("help.title");
    }

    public Choice<Topic> getTopic() {
        return topic;
    }

    public List<Point> getPoints() {
        return pointsProperty().getValue();
    }

    public ObservableValue<List<Point>> pointsProperty() {
        return topic.valueProperty()
                .map(page -> words.text("help.page." + page.id())
                        .lines()
                        .map(line -> line.split("\\|", 2))
                        .map(parts -> new Point(parts[0], parts[1]))
                        .toList());
    }
}
