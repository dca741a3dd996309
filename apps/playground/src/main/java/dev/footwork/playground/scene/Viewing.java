package dev.footwork.playground.scene;

/** How the player wants to see the scene. */
public final class Viewing {
    private boolean firstPerson;
    private boolean contacts;

    public boolean isFirstPerson() {
        return firstPerson;
    }

    public void togglePerson() {
        firstPerson = !firstPerson;
    }

    /** Whether the body's outline, its velocity, its contacts and their normals are drawn. */
    public boolean showsContacts() {
        return contacts;
    }

    public void toggleContacts() {
        contacts = !contacts;
    }
}
