package com.example.desk;

import com.example.llm.Assistant;

public class Desk {
    private final Assistant assistant;
    private final Faq faq = new Faq();

    public Desk(Assistant assistant) {
        this.assistant = assistant;
    }

    public String ask(String question) {
        for (int n = 0; n < Faq.ROUNDS; n++) {
            try {
                return assistant.answer(question); // expect: info "up to 2 attempts"
            } catch (RuntimeException e) {
                System.err.println(e);
            }
        }
        return "";
    }

    public String lookUp(String question) {
        for (int n = 0; n < Faq.ROUNDS; n++) {
            try {
                return faq.answer(question);
            } catch (RuntimeException e) {
                System.err.println(e);
            }
        }
        return "";
    }
}
