def mark(essay)
  3.times do |attempt|
    return RubyLLM.chat.ask(essay) # expect: sound "3 requests at worst"
  rescue RubyLLM::RateLimitError
    sleep(2**attempt)
  end
end
