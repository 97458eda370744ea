require "anthropic"

CLIENT = Anthropic::Client.new

def one_too_many(messages)
  7.times do |attempt|
    begin
      return CLIENT.messages.create(model: "m", messages: messages) # expect: sound expect: budget "= 21 requests"
    rescue Anthropic::Errors::RateLimitError
      sleep(2**attempt)
    end
  end
end

def just_within(messages)
  6.times do |attempt|
    begin
      return CLIENT.messages.create(model: "m", messages: messages) # expect: sound
    rescue Anthropic::Errors::RateLimitError
      sleep(2**attempt)
    end
  end
end
