require "ruby_llm"

def batch(reviews)
  reviews.each do |review|
    review.update(label: RubyLLM.chat.ask(review.text).content)
  rescue RubyLLM::Error
    next
  end
end

def converse
  chat = RubyLLM.chat
  loop do
    line = gets
    break unless line

    puts chat.ask(line).content
  rescue RubyLLM::Error => e
    warn e.message
  end
end

def drafts(brief)
  3.times.map { RubyLLM.chat.ask(brief).content }
end

def label_then_store(review)
  label = RubyLLM.chat.ask(review.text).content
  begin
    review.update!(label: label)
  rescue ActiveRecord::Deadlocked
    retry
  end
end
