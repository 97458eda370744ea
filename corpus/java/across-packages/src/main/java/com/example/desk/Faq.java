package com.example.desk;

import java.util.ResourceBundle;

class Faq {
    static final int ROUNDS = 2;

    String answer(String question) {
        return ResourceBundle.getBundle("faq").getString(question);
    }
}
